// The buttons for the seat whose turn it is. The API says what is allowed, and why not.

import { bare, readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { valueIn } from "../rules/catalogue.js";
import { unlessBlank } from "../settle/table.js";
import { isBusy, setTab } from "../state/store.js";
import { money, t, typed } from "../texts.js";
import { amountField, aside, button } from "../ui/controls.js";
import { atThisPoint, setAtThisPoint } from "./calls.js";
import { priceChips, stakeChips } from "./chips.js";
import { game, people } from "./game.js";
import { askHintHere, forecast, hintButton, hintInWords } from "./hint.js";
import { makeMove } from "./host.js";
import { fits, labelWith, usualStake } from "./stakes.js";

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

/** `cover` is the button that hides the cards again, where the phone is shared. */
export function moves(view, errors, cover) {
  const { you } = view;
  const { bet, buy, insure } = you.actions;
  const point = atThisPoint();
  const hinted = askHintHere(you);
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
    // A shoot may be refused, and its owner must then still have the cards to look at.
    if (!shootWith(action) && handsOn(view, action, amount)) setTab({ holder: null });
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
      class: advice?.best.action === action ? "action guarded advised" : "action guarded",
      "aria-disabled": String(!allowed),
      "aria-busy": String(isBusy("game")),
      "data-face": [action, suggested, note].join(),
    });
  };

  const typing = (field) => (text) => setAtThisPoint({ [field]: text, piled: false, errors: null });
  const entry = (field, label, value, entered) =>
    amountField(field, label, value, typing(field), {
      onfocus: () => setAtThisPoint({ [field]: value }), // so that no hint changes it from now on
      onkeydown: ({ key, repeat }) => key === "Enter" && !repeat && entered?.(),
      ...errors.on(field),
    });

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
  const price = (action, name, chips) => [
    h(
      "div",
      { class: "priced" },
      !fixed && [entry("amount", labelWith(name, range), amount, () => make(action)), chips],
      actionButton(action),
    ),
    errors.beside("amount"),
  ];
  const hasHint = you.legal.length > 1;
  const lastRow = (actions) => [
    group(actions.map(actionButton), hasHint && !hinted && hintButton(), cover),
    hasHint && hinted && hintInWords(hinted, you),
  ];
  if (bet.allowed) return [shooter, !fixed && stakeChips(bet), price("bet", "stake"), cover];
  if (view.phase === "doubling") {
    return [group(actionButton("double"), actionButton("decline")), cover];
  }
  if (view.phase === "insuring") {
    const offer = insure.allowed ? price("insure", "insurance") : aside(insure.ruling.text);
    return [offer, lastRow(["decline"])];
  }
  return [
    shooter,
    group(actionButton("twist"), actionButton("stick")),
    buy.allowed && price("buy", "price", priceChips(buy, amount)),
    lastRow(["split", "burn", "surrender"].filter((each) => you.legal.includes(each))),
  ];
}
