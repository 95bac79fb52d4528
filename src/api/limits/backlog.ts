import { must } from "../../kernel";
import { Tally } from "./tally";

export interface Connection {
  readonly address: string;
  /** Cuts it at once, which frees its bytes. */
  drop(): void;
}

/** The bytes that wait on connections, to be sent or handled. When they are too many, whoever holds most gives some up. */
export class Backlog {
  private readonly byConnection = new Tally<Connection>();
  private readonly byAddress = new Tally<string>();

  constructor(private readonly limit: number) {}

  /** Notes how many a connection holds now. */
  set(connection: Connection, bytes: number): void {
    const change = bytes - this.byConnection.of(connection);
    if (change === 0) return;
    this.byConnection.add(connection, change);
    this.byAddress.add(connection.address, change);
    while (change > 0 && this.byAddress.total > this.limit) {
      const worst = this.byAddress.largest();
      const dropped = must(
        this.byConnection.largest(({ address }) => address === worst),
        "connection",
      );
      this.set(dropped, 0);
      dropped.drop();
    }
  }
}
