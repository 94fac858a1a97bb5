// The game in a minute, as /rules words it for this table. The rest is on the rule sheet.

import { fan } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { button, connection } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { errorsAlone } from "../ui/errors.js";
import { askRules, showSheet } from "./sheet.js";

const example = (cards, name) =>
  h("div", { class: "felt example" }, fan(cards.split(" ")), h("p", {}, name));

const examples = (settings) => [
  settings.royal_pontoon && example("7S 7H 7D", t("kind.royal_pontoon")),
  example("AS JH", t("kind.pontoon")),
  settings.five_card_trick && example("7C 3D 4S 2H 2C", t("kind.five_card_trick")),
  example("9H 8S 4D", "21"),
];

function lesson(rules) {
  const outcome = askRules(rules());
  // An answer that an earlier release kept has no lesson.
  const { lesson: paragraphs, in_force: settings } = outcome.answer ?? {};
  const body = paragraphs && [
    h(
      "ol",
      {},
      paragraphs.map((paragraph) => h("li", {}, paragraph)),
    ),
    h("h3", {}, t("how.hands")),
    examples(settings),
    h("p", {}, t("how.vary")),
  ];
  return {
    title: t("howToPlay"),
    body: h(
      "div",
      { id: "how", class: "prose" },
      body,
      errorsAlone(outcome.errors),
      connection(outcome, t("how.offline")),
      button("how-sheet", t("ruleSheet"), () => showSheet(rules)),
    ),
  };
}

export const howToPlayButton = (rules, attributes) =>
  button("how-to-play", t("howToPlay"), () => openDialog(() => lesson(rules)), attributes);
