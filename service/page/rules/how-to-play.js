// The game in a minute, for someone who has never played. The figures are on the rule sheet.

import { fan } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { showSheet } from "./sheet.js";

const STEPS = ["stake", "turn", "banker", "pay"];

const EXAMPLES = {
  pontoon: ["AS", "JH"],
  trick: ["7C", "3D", "4S", "2H", "2C"],
  points: ["9H", "8S", "4D"],
};

const lesson = (rules) => ({
  title: t("howToPlay"),
  body: h(
    "div",
    { id: "how", class: "prose" },
    h("p", {}, t("how.aim")),
    h(
      "ol",
      {},
      STEPS.map((step) => h("li", {}, t(`how.${step}`))),
    ),
    h("h3", {}, t("how.hands")),
    Object.entries(EXAMPLES).map(([name, cards]) =>
      h("div", { class: "felt example" }, fan(cards), h("p", {}, t(`how.${name}`))),
    ),
    h("p", {}, t("how.vary")),
    button("how-sheet", t("ruleSheet"), () => showSheet(rules)),
  ),
});

export const howToPlayButton = (rules, attributes) =>
  button("how-to-play", t("howToPlay"), () => openDialog(() => lesson(rules)), attributes);
