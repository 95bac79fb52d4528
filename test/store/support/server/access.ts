/** The test server's users and access control lists. Like the real one, it has them only with TLS. */

import { status, type Metadata, type StatusObject } from "@grpc/grpc-js";
import type { Log } from "./log";
import { failure, type Node } from "./node";

type Right = "$r" | "$w" | "$d";

/** Undefined for a caller who gave no password, and null for one who gave a wrong one. */
function userOf({ passwords }: Node, headers: Metadata): string | null | undefined {
  const [header] = headers.get("authorization");
  if (header === undefined) return undefined;
  const login = Buffer.from(String(header).replace("Basic ", ""), "base64").toString();
  return Object.keys(passwords!).find((user) => login === `${user}:${passwords![user]}`) ?? null;
}

/** A wrong password fails every call, even one that needs none. */
export function loginFailure(node: Node, headers: Metadata): StatusObject | undefined {
  return node.passwords && userOf(node, headers) === null ? failure(status.UNAUTHENTICATED) : undefined;
}

export function accessFailure(node: Node, headers: Metadata, right: Right, stream: string): StatusObject | undefined {
  if (!node.passwords) return undefined;
  const user = userOf(node, headers);
  const roles = rolesFor(node.log, right, stream);
  if (user && (user === "admin" || roles.includes("$all") || roles.includes(user))) return undefined;
  return loginFailure(node, headers) ?? accessDenied();
}

export const accessDenied = (): StatusObject => failure(status.PERMISSION_DENIED, { exception: "access-denied" });

/** By the stream's own list, or else the one in `$settings`, or else the server's. */
function rolesFor(log: Log, right: Right, stream: string): string[] {
  const latest = (name: string) => JSON.parse(Buffer.from(log.stream(name).at(-1)?.data ?? "{}").toString());
  const [defaults, builtIn] = stream.startsWith("$") ? ["$systemStreamAcl", "$admins"] : ["$userStreamAcl", "$all"];
  return [latest(`$$${stream}`).$acl?.[right] ?? latest("$settings")[defaults]?.[right] ?? builtIn].flat();
}
