import type { Catalogue } from "../scenarios/catalogue";
import type { Status } from "../engine/meta";
import type { Archive } from "./checking";
import { rebuild } from "./rebuilding";
import { review, type Difference } from "./reviewing";
import { checkWitnesses, type Witnesses } from "./witnesses";

/** The findings on an archive that passed every check for tampering. */
export interface Verified {
  readonly intact: true;
  readonly gameId: string;
  readonly scenario: string;
  readonly status: Status;
  /** True if the game's creator fixed the dice, and so could foresee them. */
  readonly seeded: boolean;
  readonly events: number;
  readonly dice: number;
  /** The hash of the closing event, which the service published. Absent for a live game. */
  readonly head?: string;
  /** The last line that a given head or receipt vouches for. Absent if none was given. */
  readonly vouchedThrough?: number;
  /** How many events come after that line. */
  readonly unvouched: number;
  /** How many actions were decided again. The opening of play counts as one. */
  readonly reviewed: number;
  readonly differences: readonly Difference[];
}

/** Each action is decided on the recorded position, so one changed ruling does not spoil the review of the rest. */
export async function verifyArchive(
  archive: Archive,
  catalogue: Catalogue,
  witnesses: Witnesses = {},
): Promise<Verified> {
  const { header, terms, entries, dice, closing, diceSecret } = archive;
  const vouchedThrough = checkWitnesses(archive, witnesses);
  const differences: Difference[] = [];
  let reviewed = 0;
  const history = await rebuild(archive, catalogue, (before, events, batch) => {
    const found = review(before, diceSecret, events, batch);
    if (found) reviewed++;
    differences.push(...(found ?? []));
  });
  return {
    intact: true,
    gameId: header.gameId,
    scenario: terms.scenario.id,
    status: history.present.meta.status,
    seeded: terms.seeded,
    events: entries.length,
    dice,
    head: closing?.hash,
    vouchedThrough,
    unvouched: entries.filter(({ line }) => line > (vouchedThrough ?? 0)).length,
    reviewed,
    differences,
  };
}
