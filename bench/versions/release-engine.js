// What 0.1.0's src/games/acting.ts and src/games/updates.ts do with an action, less the store. See `Engine`.
const { join } = require("node:path");

exports.releaseEngine = (root, loaded) => {
  const load = (path) => require(join(root, "dist", path));
  const { isRefusal, sideName } = load("kernel");
  const { readAction, spellAction } = load("games/action-input");
  const { checkSeat, checkStatus, decideAction } = load("games/deciding");
  const { committedDice } = load("games/dice");
  const { gameFact } = load("games/game-events");
  const { entropyOf } = load("games/opening");
  const { patchBetween } = load("games/patch");
  const { Perspective } = load("games/perspective");
  const { situationOf } = load("games/procedures/situation");
  const { history, keys } = loaded;
  const { ruleSet } = history.edition;
  return {
    prepare({ side, action: sent, start }, records) {
      const action = readAction(ruleSet, sent);
      if (isRefusal(action)) throw new Error(action.message);
      return () => {
        const { proceedings } = history.present;
        const dice = committedDice(keys.diceSecret, entropyOf(proceedings.seats), history.rolled);
        const decided =
          checkSeat(side, action) ??
          checkStatus(proceedings, action) ??
          decideAction(situationOf(history), side, action, dice);
        if (isRefusal(decided)) throw new Error(decided.message);
        const actionInput = spellAction(ruleSet, action);
        const taken = { side, commandId: `bench-${start}`, actionInput, rulesVersion: ruleSet.version };
        const record = gameFact("game.actionTaken", side, taken, `The ${sideName(side)} side acts: ${action.kind}.`);
        // Its service reaches the next game only by reading the records back and applying them.
        history.extend(records);
        return [record, ...decided.facts].length + (decided.result ? 1 : 0);
      };
    },
    patch(side, after) {
      const then = new Perspective(loaded, side, history.cursorAfterBatch(side, after));
      return patchBetween(then.view(after), then.view());
    },
  };
};
