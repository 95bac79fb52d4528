import { Game } from "./august-fury/support";

test("a view shows that a division has lost its leader, though as many pieces are on the map as before", () => {
  const game = new Game(1).movement("28 17:00", "union");
  const anchor = () => game.view("union").armies[0].commands.find(({ leader }) => leader === "Hatch").anchor;
  expect(anchor()).toBe("Hatch");
  const extension = { ...game.piece("4/1/3v"), id: "4/1/3v+1" };
  game.arrange("union", ({ pieces }) => ({ pieces: pieces.map((one) => (one.id === "Hatch" ? extension : one)) }));
  expect(anchor()).toBeUndefined();
});
