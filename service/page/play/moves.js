// The buttons for the seat whose turn it is. The API says what is allowed, and why not.

import { h } from "../dom.js";
import { unlessBlank } from "../settle/table.js";
import { isBusy } from "../state/store.js";
import { money, percent, signed, t, typed } from "../texts.js";
import { amountField, aside, button, connection } from "../ui/controls.js";
import { hundredths } from "../ui/sums.js";
import { game } from "./game.js";
import { USUAL_STAKE, askHint, atThisPoint, makeMove, setAtThisPoint } from "./host.js";

/** A multiple of the least stake is always one that can be paid. */
function usualStake({ min, max }) {
  const multiple = Math.ceil(hundredths(USUAL_STAKE) / hundredths(min));
  return Math.min((multiple * hundredths(min)) / 100, max);
}

const moveName = ({ action, amount }) =>
  amount ? t("buyFor", { amount: money(amount) }) : t(`action.${action}`);

/** What a hint says of an action: of a buy, at its best price. */
function forecast(advice, action) {
  const option = advice?.options.find((each) => each.action === action);
  if (!option) return null;
  const net = signed(hundredths(option.expected_net) / 100);
  return t(option.amount ? "onAverageAt" : "onAverage", { net, amount: money(option.amount ?? 0) });
}

function hint(outcome, you) {
  if (!outcome)
    return button("hint", t("hint"), () =>
      setAtThisPoint({ hint: true, amount: null, errors: null }),
    );
  const advice = outcome.answer?.you.advice;
  if (!advice) return outcome.pending || outcome.offline ? connection(outcome) : aside(t("noHint"));
  const bust = t("bustChance", { chance: percent(advice.bust_chance, 0) });
  return h(
    "details",
    { id: "advice" },
    h(
      "summary",
      { role: "status" },
      h("b", {}, t("best", { move: moveName(advice.best) })),
      you.actions.twist.allowed && ` ${bust}`,
    ),
    aside(advice.assumes),
  );
}

export function moves(view, errors) {
  const { you } = view;
  const { bet, buy } = you.actions;
  const point = atThisPoint();
  const hinted = point.hint && askHint(game.value, you.id);
  const advice = hinted?.answer?.you.advice;

  const range = [bet, buy].find(({ allowed }) => allowed);
  const fixed = range && range.min === range.max;
  const suggested = bet.allowed
    ? (game.value.seats.find(({ id }) => id === you.id).stake ?? typed(usualStake(bet)))
    : range && typed(advice?.best.amount ?? buy.min);
  const amount = fixed ? typed(range.min) : (point.amount ?? suggested);

  const make = (action) => {
    if (!you.actions[action].allowed) return;
    const priced = you.actions[action] === range;
    makeMove(view, {
      action,
      by: you.id,
      amount: priced ? amount : undefined,
      shoot: you.actions[action].shoot_max > 0 ? unlessBlank(point.shoot) : undefined,
    });
  };

  /** An action that is off stays in reach of a keyboard and a screen reader, with its reason. */
  const actionButton = (action, label = t(`action.${action}`)) => {
    const { allowed, ruling } = you.actions[action];
    const note = allowed ? forecast(advice, action) : ruling.text;
    return button(action, [h("b", {}, label), note && h("small", {}, note)], () => make(action), {
      class: advice?.best.action === action ? "action advised" : "action",
      "aria-disabled": String(!allowed),
      "aria-busy": String(isBusy("game")),
    });
  };

  const entry = (field, label, value, entered) =>
    amountField(field, label, value, (text) => setAtThisPoint({ [field]: text, errors: null }), {
      onkeydown: ({ key, repeat }) => key === "Enter" && !repeat && entered?.(),
      ...(errors.count > 0 && { "aria-describedby": "general-error" }),
    });

  const priced = (action, label) =>
    fixed
      ? actionButton(action, t(`${action}For`, { amount: money(range.min) }))
      : [entry("amount", label, amount, () => make(action)), actionButton(action)];

  const shooting = you.legal.filter((action) => you.actions[action].shoot_max > 0);
  const shoot =
    shooting.length > 0 &&
    entry(
      "shoot",
      t(shooting.join() === "split" ? "shootOnSplit" : "shootUpTo", {
        max: money(Math.max(...shooting.map((action) => you.actions[action].shoot_max))),
      }),
      point.shoot ?? "",
      bet.allowed ? () => make("bet") : null,
    );

  const group = (...children) => h("div", { class: "actions" }, children);
  if (bet.allowed) return [shoot, group(priced("bet", t("stake")))];
  if (view.phase === "doubling") return group(actionButton("double"), actionButton("decline"));
  return [
    shoot,
    group(actionButton("twist"), actionButton("stick")),
    buy.allowed && group(priced("buy", t("price", { min: money(buy.min), max: money(buy.max) }))),
    group(
      ["split", "burn"]
        .filter((each) => you.legal.includes(each))
        .map((each) => actionButton(each)),
    ),
    you.legal.length > 1 && hint(hinted, you),
  ];
}
