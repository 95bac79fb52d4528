import { ShippedGame } from "../support/shipped-game";

export const antietam = (name: string, options: string[] = []) => new ShippedGame(`antietam/${name}`, options);

/** The whole battle with nothing on the map. */
export const emptyField = (options: string[] = []) => antietam("whole-battle", options).clear();

export const noting = (game: ShippedGame, more: Record<string, string>) =>
  game.arrange("union", ({ notes }) => ({ notes: { ...notes, ...more } }));

export const standing = (game: ShippedGame, corps: string) => game.army("union").notes[`standing of ${corps}`];

export const points = (game: ShippedGame) => Number(game.army("union").notes["McClellan Points"]);

export const attack = (objective: string) => [{ task: "attack" as const, objective }];

/** As if it had taken small-arms fire since its last Command Phase. */
export const underFire = (game: ShippedGame, id: string) =>
  game.arrange("union", ({ commands }) => ({
    commands: commands.map((command) => (command.id === id ? { ...command, checkDue: true } : command)),
  }));
