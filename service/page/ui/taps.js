// A tap changes what lies under the finger, so the second half of a double tap would act on
// something that nobody meant. A clear patch covers the spot for a moment, and takes that tap.

const DOUBLE_TAP_MS = 400;

export function guardAgainstDoubleTaps() {
  const patch = document.createElement("div");
  patch.className = "patch";
  patch.onmousedown = (event) => event.preventDefault(); // leaves the focus where it is
  let timer;

  // A dialog may close a moment after the tap, once an answer has come.
  const dialog = document.querySelector("dialog");
  const outlastDialog = () => patch.isConnected && !dialog.open && document.body.append(patch);
  new MutationObserver(outlastDialog).observe(dialog, { attributeFilter: ["open"] });

  // By now the tap's own change is drawn, and any dialog has opened or closed.
  addEventListener("click", (event) => {
    const control = event.composedPath().find((each) => each.matches?.("button, a"));
    const byKeyboard = event.detail === 0;
    if (!control || byKeyboard || control.matches(".repeats")) return;
    patch.style.left = `${event.clientX}px`;
    patch.style.top = `${event.clientY}px`;
    (dialog.open ? dialog : document.body).append(patch);
    clearTimeout(timer);
    timer = setTimeout(() => patch.remove(), DOUBLE_TAP_MS);
  });
}
