/** Far more than any unit has. Only a forged event or snapshot could give more. */
const MOST_STANDS = 100;

/** One value for each stand of a unit. */
export function eachStand<T>(stands: number, make: (index: number) => T): T[] {
  if (stands > MOST_STANDS) throw new RangeError(`a unit has ${stands} stands, and the limit is ${MOST_STANDS}`);
  return Array.from({ length: stands }, (_, index) => make(index));
}
