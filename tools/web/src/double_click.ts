// Keeps the second half of a double click, or a double tap, off whatever the first half put under the pointer.

const longestGap = 500;
const furthestSlip = 24;

let lastPress: PointerEvent | undefined;
/** The press that changed what is on the screen. */
let spentPress: PointerEvent | undefined;
let ignoring = false;

/** Call this when a click may have given the place under the pointer a new meaning. */
export function ignoreSecondClick(): void {
  spentPress = lastPress;
}

function repeats(first: PointerEvent, second: PointerEvent): boolean {
  const slip = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < longestGap && slip < furthestSlip;
}

function filter(event: MouseEvent): void {
  // A click with no count comes from the keyboard, or from a script.
  if (!ignoring || (event.type === "click" && event.detail === 0)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function notePress(press: PointerEvent): void {
  ignoring = spentPress !== undefined && repeats(spentPress, press);
  if (!ignoring) spentPress = undefined;
  lastPress = press;
}

addEventListener("pointerdown", notePress, { capture: true });
for (const type of ["pointerdown", "mousedown", "pointerup", "click"] as const) addEventListener(type, filter, { capture: true });
