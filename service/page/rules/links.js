// The line under a screen's title, which leads to what a table may want to look up.

import { h } from "../dom.js";
import { accidentsButton } from "./accidents.js";
import { howToPlayButton } from "./how-to-play.js";
import { rulesButton } from "./sheet.js";

/** `rules` is a function, as they may change in another tab while a dialog is open. */
export const ruleLinks = (rules) =>
  h(
    "div",
    { class: "line" },
    rulesButton(rules),
    accidentsButton(rules, { class: "link" }),
    howToPlayButton(rules, { class: "link" }),
  );
