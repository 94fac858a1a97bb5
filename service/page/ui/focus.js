// Moving the focus to something that may not have been drawn yet.

import { setTab, tab } from "../state/store.js";

/**
 * The first match is taken, as soon as there is one. `block` says where it is scrolled to. With
 * null the screen stays still, unless the match is an error.
 */
export const focusOn = (selector, block = "nearest") => setTab({ focus: { selector, block } });

export function moveFocus() {
  const target = tab.focus && document.querySelector(tab.focus.selector);
  if (!target) return;
  target.focus({ preventScroll: true });
  const block = target.matches("[aria-invalid], .error") ? "center" : tab.focus.block;
  if (block) target.scrollIntoView({ block });
  tab.focus = null;
}

/** A late answer must not pull the screen away from someone who has gone on to other things. */
export function yieldFocusToUser() {
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (tab.focus = null), { capture: true });
  }
}
