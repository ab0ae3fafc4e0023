// Tells whether the user is typing somewhere, so that a running program does not take the keyboard from under them.

const fields = ".cm-content, input:not(#console-input, [type=range]), dialog";
let busy = false;

for (const type of ["keydown", "pointerdown", "input"])
  document.addEventListener(type, ({ target }) => (busy ||= target instanceof Element && target.closest(fields) !== null));

/** Call this when the user sets the program going, and so expects to talk to it. */
export function expectProgram(): void {
  busy = false;
}

export function isTypingElsewhere(): boolean {
  return busy && document.activeElement?.closest(fields) != null;
}
