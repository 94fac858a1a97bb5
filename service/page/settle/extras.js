// What the picker has besides its keys: a hand's buys, side bets and splits.

import { h } from "../dom.js";
import { valueIn } from "../rules/catalogue.js";
import { labelIn, t } from "../texts.js";
import { amountField, button, checkbox, iconButton } from "../ui/controls.js";
import { setDialog } from "../ui/dialog.js";
import { offerUndo } from "../ui/undo.js";
import { handAt, handId } from "./hands.js";
import { isEmpty, newHand } from "./table.js";

/** A split hand is taken away, and a seat's only hand is emptied. */
function removeButton({ table, change }, spot) {
  const { place, index } = spot;
  const isSplit = table.players[place - 1]?.hands.length > 1;
  if (!isSplit && isEmpty(handAt(table, spot))) return null;
  const remove = () => {
    const wayBack = change(({ banker, players }) => {
      if (place === 0) banker.told = {};
      else if (isSplit) players[place - 1].hands.splice(index, 1);
      else players[place - 1].hands = [newHand()];
    });
    offerUndo(wayBack, "handRemoved");
    setDialog({ spot: { place, index: 0 }, before: null });
  };
  return button(`${handId(spot)}-remove`, t("removeHand"), remove, { class: "quiet" });
}

function bankersExtras(editor, errors, spot) {
  const { table, rules, change } = editor;
  const double = (chosen) => change((draft) => (draft.doubled = chosen));
  return [
    errors.beside("doubled"),
    h(
      "div",
      { class: "extras" },
      (valueIn(rules, "banker_may_double") || table.doubled) &&
        checkbox("doubled", t("doubled"), Boolean(table.doubled), double, errors.on("doubled")),
      removeButton(editor, spot),
    ),
  ];
}

function playersExtras(editor, errors, spot) {
  const { table, rules, currency } = editor;
  const { place, index } = spot;
  const { insurance, hands } = table.players[place - 1];
  const hand = hands[index];
  const id = handId(spot);
  const insuranceId = `insurance-${place - 1}`;
  const change = (edit) =>
    editor.change((draft) => edit(handAt(draft, spot), draft.players[place - 1]));

  /** `set` is given what was typed, and then the hand and the seat to put it in. */
  const amount = (control, label, value, set, ...after) => {
    const typing = (text) => change((...held) => set(text, ...held));
    const field = amountField(control, labelIn(currency, label), value, typing, errors.on(control));
    return h("div", { class: "buy" }, field, after);
  };
  const buy = (price, at) => {
    const number = at + 1;
    const remove = () => {
      const wayBack = change(({ buys }) => buys.splice(at, 1));
      offerUndo(wayBack, "buyRemoved");
    };
    return amount(
      `${id}-buy-${at}`,
      t("boughtFor", { number }),
      price,
      (text, { buys }) => (buys[at] = text),
      iconButton(`${id}-remove-buy-${at}`, "×", t("removeBuy", { number }), remove),
    );
  };
  const insure = (text, _, seat) => (seat.insurance = text);
  const shoot = (text, held) => (held.shoot = text);
  const surrender = (chosen) => change((held) => (held.surrendered = chosen || undefined));

  return [
    h(
      "div",
      { class: "extras" },
      index === 0 &&
        (valueIn(rules, "insurance") || insurance) &&
        amount(insuranceId, t("insurance"), insurance ?? "", insure),
      (valueIn(rules, "shoot") || hand.shoot) &&
        amount(`${id}-shoot`, t("shoot"), hand.shoot ?? "", shoot),
      hand.buys.map(buy),
      ((valueIn(rules, "surrender") && hands.length === 1) || hand.surrendered) &&
        checkbox(
          `${id}-surrendered`,
          t("surrendered"),
          Boolean(hand.surrendered),
          surrender,
          errors.on(`${id}-surrendered`),
        ),
      removeButton(editor, spot),
    ),
    index === 0 && errors.beside(insuranceId),
    errors.beside(`${id}-shoot`),
    errors.beside(`${id}-surrendered`),
    hand.buys.map((_, at) => errors.beside(`${id}-buy-${at}`)),
  ];
}

/** A buy costs the stake until another price is typed. */
export function buyAndSplit({ table, rules, change }, spot) {
  const { place } = spot;
  const { stake, hands } = table.players[place - 1];
  const buy = () => change((draft) => handAt(draft, spot).buys.push(stake));
  const split = () => {
    change(({ players }) => players[place - 1].hands.push(newHand()));
    const next = { place, index: hands.length };
    if (!isEmpty(handAt(table, spot))) setDialog({ spot: next, before: spot });
  };
  return [
    valueIn(rules, "max_buys") !== 0 && button("add-buy", t("addBuy"), buy),
    button("add-hand", t("addHand"), split),
  ];
}

export const extras = (editor, errors, spot) =>
  (spot.place ? playersExtras : bankersExtras)(editor, errors, spot);
