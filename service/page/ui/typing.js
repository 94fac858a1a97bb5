// A figure that the page has filled in is selected, so that what is typed replaces it. Otherwise a
// tap on 10 and the keys 2 and 5 would stake 1,025.

let untouched = false; // whether the field in focus still holds what the page put there
let lastSeen; // that field's text

function fieldInFocus() {
  const field = document.activeElement;
  return field?.matches('input[inputmode="decimal"]') ? field : null;
}

function selectAll() {
  const field = fieldInFocus();
  untouched = true;
  lastSeen = field?.value;
  field?.select();
}

/** A tap places the caret once the field has the focus, and in WebKit only after the click. */
function selectAgain() {
  const select = () => untouched && selectAll();
  select();
  setTimeout(select);
}

function noteTyping({ key, target }) {
  if (key === "Enter") return selectAll(); // the figure is done with, so more keys begin another
  untouched = false;
  lastSeen = target.value;
}

/** Called after drawing, which may have put another figure in the field. */
export function selectNewFigure() {
  if (fieldInFocus() && fieldInFocus().value !== lastSeen) selectAll();
}

export function selectFiguresOnFocus() {
  addEventListener("focusin", selectAll);
  addEventListener("click", selectAgain);
  for (const type of ["keydown", "input"]) addEventListener(type, noteTyping, { capture: true });
}
