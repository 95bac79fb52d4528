import type { Side } from "../../../src/kernel";
import type { InputOf } from "../../../src/rulesets/cwb/actions/declared";
import { ShippedGame } from "../support/shipped-game";

export const IDS = [
  "mechanicsville",
  "wheres-jackson",
  "26th-of-june",
  "across-the-chickahominy",
  "gaines-mill",
  "lees-first-offensive",
  "north-of-the-chickahominy",
].map((name) => `gaines-mill/${name}`);

type Text = Omit<InputOf<"issueOrder">, "method">;

export const AWAIT = [{ task: "await" as const }];
export const attack = (objective: string) => [{ task: "attack" as const, objective }];

export class Game extends ShippedGame {
  /** Scenario 6.N, in set-up. */
  constructor(number: number, options: string[] = []) {
    super(IDS[number - 1], options);
  }

  /** Plays on from set-up to a side's first Command Phase. */
  begin(side: Side): this {
    return this.skipTo(side, "command");
  }

  command(side: Side, id: string) {
    return this.army(side).commands.find((each) => each.id === id)!;
  }

  /** Sends an order, and plays on until it is in force. An 8 is never a distortion, and a 1 ends any delay. */
  deliver(side: Side, text: Text): this {
    this.act(side, "issueOrder", { ...text, method: "aideWritten" });
    const { id } = this.army(side).orders.at(-1)!;
    const status = () => this.army(side).orders.find((order) => order.id === id)!.status;
    while (["carried", "delay1", "delay2", "accepted"].includes(status())) {
      this.skipTo(side, "command", { die: status().startsWith("delay") ? 1 : 4 });
    }
    return this;
  }

  orderRefusal(side: Side, text: Text): string {
    return this.refusal(side, "issueOrder", { ...text, method: "aideOral" });
  }

  points(side: Side): number[] {
    return this.ask("referee", "score")
      .lines.filter((line: any) => line.side === side)
      .map(({ points }: any) => points);
  }
}
