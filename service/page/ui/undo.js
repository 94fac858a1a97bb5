// The bar that says what was just done, and offers to undo it.

import { address } from "../address.js";
import { h } from "../dom.js";
import { setTab, tab } from "../state/store.js";
import { t } from "../texts.js";
import { button, iconButton } from "./controls.js";

const MOST_STEPS = 20;

/** `wayBack` is `{possible, undo}`, or null where nothing was done. The text is `t(key, facts)`. */
export function offerUndo(wayBack, key, facts) {
  if (!wayBack) return;
  const step = { ...wayBack, key, facts, screen: address().screen };
  setTab({ steps: [...(tab.steps ?? []), step].slice(-MOST_STEPS) });
}

export const dropUndo = (screen) =>
  setTab({ steps: tab.steps?.filter((step) => step.screen !== screen) });

export function undoBar() {
  const { screen } = address();
  const steps = tab.steps ?? [];
  const last = steps.findLast((step) => step.screen === screen);
  if (!last?.possible()) return null;
  const undo = () => {
    last.undo();
    setTab({ steps: steps.filter((step) => step !== last) });
  };
  return h(
    "div",
    { class: "line" },
    h("p", {}, t(last.key, last.facts)),
    button("undo", t("undo"), undo, { class: "guarded" }),
    iconButton("dismiss", "×", t("close"), () => dropUndo(screen)),
  );
}
