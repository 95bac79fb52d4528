/** A store URL. It may hold a password, so only its hosts are ever shown. */

import { StoreMisconfigured } from "../../service/event-store";

/** The standard URL parser is of no use here, for a cluster's URL lists several hosts. */
const SHAPE = /^(?:esdb|kurrentdb)(\+discover)?:\/\/([^@/?]*@)?([\w.:,-]+)\/?(?:\?([^@]*))?$/;

/** Given any other option, the client prints a warning that quotes the whole URL. */
const OPTIONS = [
  "connectionName",
  "defaultDeadline",
  "discoveryInterval",
  "gossipTimeout",
  "keepAliveInterval",
  "keepAliveTimeout",
  "maxDiscoverAttempts",
  "nodePreference",
  "throwOnAppendFailure",
  "tls",
  "tlsCAFile",
  "tlsVerifyCert",
  "userCertFile",
  "userKeyFile",
];
const KNOWN_OPTION = new RegExp(`^(${OPTIONS.join("|")})=[^=?]+$`, "i");

export interface Address {
  readonly hosts: string;
  /** As the client takes it. */
  readonly url: string;
}

export function parseAddress(url: string): Address {
  const [, discover = "", login = "", hosts, query] = SHAPE.exec(url) ?? [];
  if (hosts === undefined) {
    throw new StoreMisconfigured(
      "The store URL must look like kurrentdb://[USER:PASSWORD@]HOST:PORT[?tls=false], with the password URL-encoded.",
    );
  }
  const options = query ? query.split("&") : [];
  if (!options.every((option) => KNOWN_OPTION.test(option))) {
    throw new StoreMisconfigured(`The store URL has an unknown option. The options are ${OPTIONS.join(", ")}.`);
  }
  if (options.some((option) => /^nodePreference=(?!leader$)/i.test(option))) {
    throw new StoreMisconfigured("The store URL's nodePreference must be leader, for other nodes may be behind.");
  }
  // The client takes both schemes, but prints a warning for the older one.
  return { hosts, url: `kurrentdb${discover}://${login}${hosts}${query ? `?${query}` : ""}` };
}
