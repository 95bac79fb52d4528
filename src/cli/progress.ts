import { Presets, SingleBar } from "cli-progress";
import type { Moment } from "../kernel";
import type { Surroundings } from "./surroundings";

/** A bar that follows one game of a series through its turns. It draws nothing unless the stream is a terminal. */
export class Progress {
  private readonly bar: SingleBar;

  constructor(
    stream: Surroundings["stderr"],
    private readonly games: number,
  ) {
    const format = "{bar} {percentage}%  game {game}, {time}";
    this.bar = new SingleBar(
      { stream, format, barsize: 30, clearOnComplete: true, linewrap: true },
      Presets.shades_classic,
    );
  }

  /** `game` counts from 1. */
  show(game: number, { turn, lastTurn, time }: Moment): void {
    const played = game - 1 + Math.max(turn - 1, 0) / lastTurn;
    const labels = { game: `${game} of ${this.games}`, time };
    if (this.bar.isActive) this.bar.update(played, labels);
    else this.bar.start(this.games, played, labels);
  }

  /** Makes way for other output. The next `show` draws the bar again. */
  clear(): void {
    this.bar.stop();
  }
}
