/**
 * Once a click has done something, the rest of its double click is dropped, whatever has come under the pointer by
 * then. So are the repeats of an Enter that is held down. Two clicks that plan a move and then make it are let through.
 */
let isSpent = false;

export const spendClick = (): void => void (isSpent = true);

function sift(event: Event, isRepeat: boolean): void {
  if (!isRepeat) isSpent = false;
  if (!isSpent) return;
  event.preventDefault();
  event.stopPropagation();
}

export function dropRepeatedClicks(): void {
  // The map acts as the button comes up, which is before its click.
  addEventListener("mousedown", (event) => sift(event, event.detail > 1), true);
  addEventListener("click", (event) => event.detail > 1 && sift(event, true), true);
  addEventListener("keydown", (event) => sift(event, event.repeat && event.key === "Enter"), true);
}
