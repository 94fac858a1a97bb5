// What an answer doubts or assumes.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { aside, button } from "./controls.js";

const doubtsIn = (notes) => notes.filter(({ doubt }) => doubt).map(({ text }) => text);

export const assumptions = (notes) =>
  notes.filter(({ doubt }) => !doubt).map(({ text }) => aside(text));

/** An answer has a doubt only where it was let stand. It stands out, as the money rests on it. */
export function standingDoubts(notes) {
  const lines = doubtsIn(notes).map((text) => h("p", {}, text));
  return lines.length > 0 && h("div", { class: "error stands" }, h("b", {}, t("stands")), lines);
}

/** The same, as the last lines of a message. */
export function standingDoubtLines(notes) {
  const lines = doubtsIn(notes);
  return lines.length ? ["", t("stands"), ...lines] : [];
}

export const offerToLetStand = (id, chosen) =>
  h("div", { class: "notice offer" }, h("p", {}, t("mayStand")), button(id, t("letStand"), chosen));
