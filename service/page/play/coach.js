// After a deal: which choices cost money, by the API's review.

import { hundredths } from "../amounts.js";
import { h } from "../dom.js";
import { strategyLink } from "../rules/strategy.js";
import { signed, t } from "../texts.js";
import { aside, button, connection } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { netFigure, sumRow } from "../ui/sums.js";
import { game, people } from "./game.js";
import { askReview } from "./record.js";

const costOf = (choices) =>
  choices.reduce((sum, choice) => sum + hundredths(choice.cost ?? 0), 0) / 100;

/** Someone who has left is passed over, as a stand-in may have made their moves. */
function reviews({ host }) {
  const here = people(game.value).map(({ id }) => id);
  return host.views
    .filter(({ id, view }) => here.includes(id) && view.you?.review.length)
    .map(({ name, view }) => ({ name, choices: view.you.review }));
}

function choiceRow(choice) {
  const cost = costOf([choice]);
  const mark = cost > 0 ? netFigure(-cost) : choice.best && tick();
  return sumRow(choice.text, mark);
}

const tick = () => h("b", { class: "gain", "aria-hidden": "true" }, "✓");

function lesson() {
  if (!game.value.record) return null;
  const outcome = askReview(game.value);
  const all = outcome.answer ? reviews(outcome.answer) : [];
  const section = ({ name, choices }) => [
    all.length > 1 && h("h3", {}, name),
    h("ul", { class: "sums" }, choices.map(choiceRow)),
  ];
  return {
    title: t("coach"),
    body: [
      h("div", { id: "review" }, all.map(section)),
      connection(outcome),
      aside(t("coachAbout")),
      strategyLink(),
    ],
  };
}

/** It praises only choices that could all be judged. */
function summary(choices) {
  const cost = costOf(choices);
  if (cost > 0) return t("coachCost", { amount: signed(-cost) });
  return t(choices.every(({ best }) => best) ? "coachContent" : "coach");
}

/** It says what the deal's choices cost in all, and is left out if nobody had a choice. */
export function coachButton() {
  const { answer } = askReview(game.value);
  const choices = answer && reviews(answer).flatMap((each) => each.choices);
  if (choices?.length === 0) return null;
  const label = choices ? summary(choices) : t("coach");
  return button("coach", label, () => openDialog(lesson), { class: "small" });
}
