// The best move for the seat whose turn it is, once that has been asked for.

import { hundredths } from "../amounts.js";
import { h } from "../dom.js";
import { money, percent, signed, t } from "../texts.js";
import { aside, button, connection } from "../ui/controls.js";
import { atThisPoint, setAtThisPoint } from "./calls.js";
import { game } from "./game.js";
import { askHint } from "./record.js";

export const askHintHere = (you) => atThisPoint().hint && askHint(game.value, you.id);

export const hintButton = () => button("hint", t("hint"), () => setAtThisPoint({ hint: true }));

const moveName = ({ action, amount }, you) =>
  action === "buy" ? t("buyFor", { amount: money(amount) }) : you.actions[action].label;

/** What a hint says of an action: of a buy, at its best price. */
export function forecast(advice, action) {
  const option = advice?.options.find((each) => each.action === action);
  if (!option) return null;
  const net = signed(hundredths(option.expected_net) / 100);
  return t(action === "buy" ? "onAverageAt" : "onAverage", {
    net,
    amount: money(option.amount ?? 0),
  });
}

export function hintInWords(outcome, you) {
  const advice = outcome.answer?.you.advice;
  if (!advice) return outcome.pending || outcome.offline ? connection(outcome) : aside(t("noHint"));
  return h(
    "details",
    { id: "advice" },
    h(
      "summary",
      { role: "status" },
      h("b", {}, t("best", { move: moveName(advice.best, you) })),
      you.actions.twist.allowed &&
        ` ${t("bustChance", { chance: percent(advice.bust_chance, 0) })}`,
    ),
    aside(advice.assumes),
  );
}
