// A finger is on its way before it lands. So a tap counts only if the same control has lain at that
// spot for a moment, whether a tap, an answer or a timer last changed the screen.

const SETTLING_MS = 400;
const CONTROLS = "a, button, label, summary, textarea, #done";

let layouts = [];

const recent = () => layouts.filter(({ until }) => performance.now() - until < SETTLING_MS);

/**
 * A button that says something else, or has just come to life, is another button. One that repeats
 * what the user is typing gives the rest of what it says in `data-face`.
 */
const faceOf = (control) =>
  JSON.stringify([
    control.id,
    control.dataset.face ?? control.textContent,
    ...["aria-label", "aria-busy", "aria-disabled"].map((name) => control.getAttribute(name)),
  ]);

function layout() {
  const inReach = document.querySelector("dialog[open]") ?? document;
  return [...inReach.querySelectorAll(CONTROLS)]
    .filter((control) => !control.closest(".stale"))
    .map((control) => ({ control, box: control.getBoundingClientRect(), face: faceOf(control) }));
}

/** Of controls that overlap, the later one is on top. */
const faceAt = (controls, { clientX: x, clientY: y }) =>
  controls.findLast(({ box }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom)
    ?.face;

/** Called before anything that may change the screen. A `spent` control counts as new after it. */
export function noteLayout(spent) {
  const controls = layout().filter(({ control }) => control !== spent);
  layouts = [...recent(), { controls, until: performance.now() }];
}

function guard(event) {
  const byKeyboard = event.detail === 0;
  if (byKeyboard) return;
  const face = faceAt(layout(), event);
  if (recent().some(({ controls }) => faceAt(controls, event) !== face)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") noteLayout(event.target.closest("a, button:not(.repeats)"));
}

/** A field takes the focus, and a list opens, as early as `mousedown`. */
export function guardAgainstStrayTaps() {
  for (const type of ["mousedown", "click"]) addEventListener(type, guard, { capture: true });
}
