// What an answer doubts or assumes.

import { h } from "../dom.js";

/** A doubt stands out, as the money beside it may be wrong. */
export const noteList = (notes) =>
  notes.map(({ doubt, text }) => h("p", { class: doubt ? "error" : "aside" }, text));
