/** The first line of an error's message. Errors from native addons need not be instances of this realm's `Error`. */
export function reasonOf(error: unknown): string {
  const { message = error } = Object(error) as { message?: unknown };
  return String(message).replace(/\n.*/s, "");
}
