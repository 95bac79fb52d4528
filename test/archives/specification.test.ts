/** The dice, against the figures in the manual and against chance. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commitmentTo, committedDice, seededSecret, mixEntropy, NO_ROLLS, receiptFor } from "../../src/engine/dice";
import { sha256 } from "../../src/engine/hashing";
import type { Audience } from "../../src/kernel";

it("the manual's test vectors are what the service computes", () => {
  const page = readFileSync(join(__dirname, "../../docs/archives.md"), "utf8").split("### Test vectors")[1]!;
  const secret = seededSecret("manassas");
  const entropy = mixEntropy(["Gibbon", "Écu"]);
  const hash = sha256('{"name":"Écu"}');
  const hashes = [secret, commitmentTo(secret), entropy, mixEntropy(["", ""]), hash, receiptFor(secret, hash)];
  expect(page.match(/[0-9a-f]{64}/g)).toEqual(hashes);

  const rows = [...page.matchAll(/^\| `(\w+)` +\| (\d+) +\| (\d+) +\|.*\| (\d+) +\|$/gm)];
  expect(rows).toHaveLength(6);
  for (const [, audience, number, faces, value] of rows) {
    const dice = committedDice(secret, entropy, { ...NO_ROLLS, [audience!]: Number(number) });
    expect(dice(audience as Audience, Number(faces))).toBe(Number(value));
  }
});

it("a million seeded rolls pass a chi-square test, singly and in pairs", () => {
  const ROLLS = 1_000_000;
  const dice = committedDice(seededSecret("chi-square"), mixEntropy(["", ""]), NO_ROLLS);
  const faces = new Uint32Array(6);
  const pairs = new Uint32Array(36);
  for (let roll = 0; roll < ROLLS; roll += 2) {
    const [first, second] = [dice("public", 6) - 1, dice("public", 6) - 1];
    faces[first]!++;
    faces[second]!++;
    pairs[first * 6 + second]!++;
  }
  const chiSquare = (counts: Uint32Array, total: number) =>
    counts.reduce((sum, count) => sum + (count - total / counts.length) ** 2 / (total / counts.length), 0);

  // The 0.1% and 99.9% points for 5 and 35 degrees of freedom: too even a spread is no more random than a skewed one.
  expect(chiSquare(faces, ROLLS)).toBeGreaterThan(0.21);
  expect(chiSquare(faces, ROLLS)).toBeLessThan(20.52);
  expect(chiSquare(pairs, ROLLS / 2)).toBeGreaterThan(14.69);
  expect(chiSquare(pairs, ROLLS / 2)).toBeLessThan(66.62);
});
