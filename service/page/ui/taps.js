// A finger is on its way before it lands. So a tap on a `guarded` button counts only if that button
// has lain at the spot for a moment, whether a tap, an answer or a timer last changed the screen.
// Those are the buttons that uncover cards, make a move, confirm a deletion or undo a change.

const SETTLING_MS = 400;

let layouts = [];

const recent = () => layouts.filter(({ until }) => performance.now() - until < SETTLING_MS);

/**
 * A button that says something else, or has just come to life, is another button. One that repeats
 * what the user is typing gives the rest of what it says in `data-face`.
 */
const faceOf = (button) =>
  JSON.stringify([
    button.id,
    button.dataset.face ?? button.textContent,
    ...["aria-busy", "aria-disabled"].map((name) => button.getAttribute(name)),
  ]);

function layout() {
  const inReach = document.querySelector("dialog[open]") ?? document;
  return [...inReach.querySelectorAll(".guarded")].map((button) => ({
    button,
    box: button.getBoundingClientRect(),
    face: faceOf(button),
  }));
}

const faceAt = (buttons, { clientX: x, clientY: y }) =>
  buttons.find(({ box }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom)
    ?.face;

/** Called before anything that may change the screen. A `spent` button counts as new after it. */
export function noteLayout(spent) {
  const buttons = layout().filter(({ button }) => button !== spent);
  layouts = [...recent(), { buttons, until: performance.now() }];
}

function guard(event) {
  const button = event.target.closest(".guarded");
  const byKeyboard = event.detail === 0;
  if (!button || byKeyboard) return;
  const face = faceAt(layout(), event);
  if (recent().every(({ buttons }) => faceAt(buttons, event) === face)) return noteLayout(button);
  event.stopPropagation();
  button.animate({ opacity: [0.3, 1] }, SETTLING_MS); // so that the tap is seen to have missed
}

export const guardAgainstStrayTaps = () => addEventListener("click", guard, { capture: true });
