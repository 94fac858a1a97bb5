// The buttons for the seat whose turn it is. The API says what is allowed, and why not.

import { LARGEST_AMOUNT, bare, hundredths, readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { valueIn } from "../rules/catalogue.js";
import { unlessBlank } from "../settle/table.js";
import { isBusy, setTab } from "../state/store.js";
import { money, percent, signed, t, typed } from "../texts.js";
import { amountField, aside, button, connection } from "../ui/controls.js";
import { game, people } from "./game.js";
import { USUAL_STAKE, askHint, atThisPoint, makeMove, setAtThisPoint } from "./host.js";

const CENT = 0.01;

const step = () => readAmount(valueIn(game.value.rules, "stake_step")).amount ?? CENT;

function fits(text, { min, max }) {
  const { amount } = readAmount(text);
  return min <= amount && amount <= max && hundredths(amount) % hundredths(step()) === 0;
}

/** The last one, if the rules still allow it. A multiple of the least stake can always be paid. */
function usualStake(id, bet) {
  const { stake } = game.value.seats.find((seat) => seat.id === id);
  if (fits(stake, bet)) return typed(readAmount(stake).amount);
  const multiple = Math.ceil(hundredths(USUAL_STAKE) / hundredths(bet.min));
  return typed(Math.min((multiple * hundredths(bet.min)) / 100, bet.max));
}

function labelWith(name, { min, max }) {
  const facts = { min: money(min), max: money(max), step: money(step()) };
  const limits = max + step() <= LARGEST_AMOUNT ? "fromTo" : min > step() && "atLeast";
  const parts = [name, limits, step() > CENT && "inSteps"].filter(Boolean);
  return parts.map((key) => t(key, facts)).join(", ");
}

/** Whether the phone goes on to another person, so that the cards need not wait for the answer. */
function handsOn({ you, turn, banker, players }, action, amount) {
  const others = people(game.value)
    .map(({ id }) => id)
    .filter((id) => id !== you.id);
  const hands = players.find(({ id }) => id === you.id)?.hands ?? [];
  if (action === "stick" || action === "surrender") return turn.hand_index === hands.length - 1;
  if (action !== "bet") return action === "double" || action === "decline";
  const before = valueIn(game.value.rules, "banker_may_double") ? [banker, ...players] : players;
  return fits(amount, you.actions.bet) && before.some(({ id }) => others.includes(id));
}

const moveName = ({ action, amount }, you) =>
  action === "buy" ? t("buyFor", { amount: money(amount) }) : you.actions[action].label;

/** What a hint says of an action: of a buy, at its best price. */
function forecast(advice, action) {
  const option = advice?.options.find((each) => each.action === action);
  if (!option) return null;
  const net = signed(hundredths(option.expected_net) / 100);
  return t(action === "buy" ? "onAverageAt" : "onAverage", {
    net,
    amount: money(option.amount ?? 0),
  });
}

function hint(outcome, you) {
  if (!outcome) return button("hint", t("hint"), () => setAtThisPoint({ hint: true }));
  const advice = outcome.answer?.you.advice;
  if (!advice) return outcome.pending || outcome.offline ? connection(outcome) : aside(t("noHint"));
  const bust = t("bustChance", { chance: percent(advice.bust_chance, 0) });
  return h(
    "details",
    { id: "advice" },
    h(
      "summary",
      { role: "status" },
      h("b", {}, t("best", { move: moveName(advice.best, you) })),
      you.actions.twist.allowed && ` ${bust}`,
    ),
    aside(advice.assumes),
  );
}

export function moves(view, errors) {
  const { you } = view;
  const { bet, buy, insure } = you.actions;
  const point = atThisPoint();
  const hinted = point.hint && askHint(game.value, you.id);
  const advice = hinted?.answer?.you.advice;

  const range = [bet, buy, insure].find(({ allowed }) => allowed);
  const fixed = range && range.min === range.max;
  const bestPrice = advice?.options.find(({ action }) => action === "buy")?.amount;
  const suggested = bet.allowed
    ? usualStake(you.id, bet)
    : range && typed(insure.max ?? bestPrice ?? buy.min);
  const amount = fixed ? typed(range.min) : (point.amount ?? suggested);

  const shootWith = (action) =>
    you.actions[action].shoot_max > 0 && readAmount(point.shoot).amount !== 0
      ? unlessBlank(point.shoot)
      : undefined;

  const make = (action) => {
    if (!you.actions[action].allowed || isBusy("game")) return;
    const priced = you.actions[action] === range;
    if (handsOn(view, action, amount)) setTab({ holder: null });
    makeMove(view, {
      action,
      by: you.id,
      amount: priced ? bare(amount) : undefined,
      shoot: bare(shootWith(action)),
    });
  };

  /** It names every sum that the move would put up. */
  const labelOf = (action) => {
    const price = you.actions[action] === range && readAmount(amount).amount;
    const move = price ? t(`${action}For`, { amount: money(price) }) : you.actions[action].label;
    const shot = readAmount(shootWith(action)).amount;
    return shot ? t("andShoot", { move, amount: money(shot) }) : move;
  };

  /** An action that is off stays in reach of a keyboard and a screen reader, with its reason. */
  const actionButton = (action) => {
    const label = labelOf(action);
    const { allowed, ruling } = you.actions[action];
    const note = allowed ? forecast(advice, action) : ruling.text;
    return button(action, [h("b", {}, label), note && h("small", {}, note)], () => make(action), {
      class: advice?.best.action === action ? "action advised" : "action",
      "aria-disabled": String(!allowed),
      "aria-busy": String(isBusy("game")),
      "data-face": [action, suggested, note].join(),
    });
  };

  const entry = (field, label, value, entered) =>
    amountField(field, label, value, (text) => setAtThisPoint({ [field]: text, errors: null }), {
      onfocus: () => setAtThisPoint({ [field]: value }), // so that no hint changes it from now on
      onkeydown: ({ key, repeat }) => key === "Enter" && !repeat && entered?.(),
      ...errors.on(field),
    });

  const priced = (action, label) => [
    !fixed && entry("amount", label, amount, () => make(action)),
    actionButton(action),
  ];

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
  const shooter = [shoot, errors.beside("shoot")];
  const price = (action, name) => [
    group(priced(action, labelWith(name, range))),
    errors.beside("amount"),
  ];
  if (bet.allowed) return [shooter, price("bet", "stake")];
  if (view.phase === "doubling") return group(actionButton("double"), actionButton("decline"));
  if (view.phase === "insuring") {
    return [
      insure.allowed ? price("insure", "insurance") : aside(insure.ruling.text),
      group(actionButton("decline")),
    ];
  }
  return [
    shooter,
    group(actionButton("twist"), actionButton("stick")),
    buy.allowed && price("buy", "price"),
    group(
      ["split", "burn", "surrender"]
        .filter((each) => you.legal.includes(each))
        .map((each) => actionButton(each)),
    ),
    you.legal.length > 1 && hint(hinted, you),
  ];
}
