// The hands in the form for a table: the cards, and the money and moves that go with them.

import { withBareLimits } from "../amounts.js";
import { badge, fan } from "../cards.js";
import { h } from "../dom.js";
import { nameOf } from "../evening/people.js";
import { valueIn } from "../rules/catalogue.js";
import { labelIn, t } from "../texts.js";
import { amountField, button, checkbox, iconButton } from "../ui/controls.js";
import { focusOn } from "../ui/focus.js";
import { offerUndo } from "../ui/undo.js";
import { pickHand } from "./picker.js";
import { isTold, newHand, seatsOf } from "./table.js";

/** A hand as the picker takes it. The banker has place 0, and holds the cards in the seat itself. */
function handAt(editor, place, index) {
  const handIn = (table) => (place ? table.players[place - 1]?.hands[index] : table.banker);
  if (!handIn(editor.table)) return null;
  const { person, hands = [] } = seatsOf(editor.table)[place];
  const facts = { name: nameOf(editor.evening, person), number: index + 1 };
  return {
    title: t(hands.length > 1 ? "numberedHandOf" : "handOf", facts),
    told: handIn(editor.table).told,
    context: {
      rules: withBareLimits(editor.rules),
      ...(place ? { splits: hands.length - 1 } : { role: "banker" }),
    },
    tell: (told) => editor.change((table) => (handIn(table).told = told)),
  };
}

/** The picker closes if another tab moves the table on, or changes who sits there. */
export function openPicker(editor, place, index) {
  const subject = ({ table }) => `${table.id} ${seatsOf(table)[place]?.person}`;
  pickHand(() => {
    const now = editor.now();
    return now && subject(now) === subject(editor) && handAt(now, place, index);
  });
}

export function handButton(editor, errors, id, place, index = 0) {
  const { title, told } = handAt(editor, place, index);
  const shown = told.cards ? fan(told.cards) : (badge(told) ?? t("tapIn"));
  const label = [h("span", { class: "unseen" }, `${title}: `), shown];
  return button(id, label, () => openPicker(editor, place, index), {
    class: "hand",
    ...errors.on(id),
  });
}

function playersHand(editor, errors, seat, index) {
  const { stake, insurance, hands } = editor.table.players[seat];
  const hand = hands[index];
  const id = `hand-${seat}-${index}`;
  const changeHands = (edit) => editor.change((table) => edit(table.players[seat].hands));
  const change = (edit) => changeHands((all) => edit(all[index]));
  const amount = (control, label, value, set) =>
    amountField(
      control,
      labelIn(editor.currency, label),
      value,
      (text) => change((each) => set(each, text)),
      errors.on(control),
    );

  const buy = (price, place) => {
    const number = place + 1;
    const remove = () => {
      const wayBack = change(({ buys }) => buys.splice(place, 1));
      offerUndo(wayBack, "buyRemoved");
    };
    return h(
      "div",
      { class: "buy" },
      amount(`${id}-buy-${place}`, t("boughtFor", { number }), price, ({ buys }, text) => {
        buys[place] = text;
      }),
      iconButton(`${id}-remove-buy-${place}`, "×", t("removeBuy", { number }), remove),
    );
  };
  const addBuy = () => {
    change(({ buys }) => buys.push(stake));
    focusOn(`#${id}-buy-${hand.buys.length}`);
  };
  const addHand = () => {
    changeHands((all) => all.push(newHand()));
    focusOn(`#hand-${seat}-${index + 1}`);
  };
  const removeHand = () => {
    const wayBack = changeHands((all) => all.splice(index, 1));
    if (isTold(hand)) offerUndo(wayBack, "handRemoved");
  };
  const shoot =
    (valueIn(editor.rules, "shoot") || hand.shoot) &&
    amount(`${id}-shoot`, t("shoot"), hand.shoot ?? "", (each, text) => (each.shoot = text));
  const insure = (text) => editor.change((table) => (table.players[seat].insurance = text));
  const insured =
    index === 0 &&
    (valueIn(editor.rules, "insurance") || insurance) &&
    amountField(
      `insurance-${seat}`,
      labelIn(editor.currency, t("insurance")),
      insurance ?? "",
      insure,
      errors.on(`insurance-${seat}`),
    );
  const surrender = (chosen) => change((each) => (each.surrendered = chosen || undefined));
  const surrendered =
    ((valueIn(editor.rules, "surrender") && hands.length === 1) || hand.surrendered) &&
    checkbox(
      `${id}-surrendered`,
      t("surrendered"),
      Boolean(hand.surrendered),
      surrender,
      errors.on(`${id}-surrendered`),
    );

  return [
    h(
      "div",
      { class: "line" },
      handButton(editor, errors, id, seat + 1, index),
      hands.length > 1 && iconButton(`${id}-remove`, "×", t("removeHand"), removeHand),
    ),
    errors.beside(id),
    h(
      "div",
      { class: "extras" },
      [insured, shoot].map((field) => field && h("div", { class: "buy" }, field)),
      hand.buys.map(buy),
      valueIn(editor.rules, "max_buys") !== 0 && button(`${id}-add-buy`, t("addBuy"), addBuy),
      index === hands.length - 1 && button(`split-${seat}`, t("addHand"), addHand),
    ),
    surrendered,
    index === 0 && errors.beside(`insurance-${seat}`),
    errors.beside(`${id}-shoot`),
    errors.beside(`${id}-surrendered`),
    hand.buys.map((_, place) => errors.beside(`${id}-buy-${place}`)),
  ];
}

export const playersHands = (editor, errors, seat) =>
  editor.table.players[seat].hands.map((_, index) => playersHand(editor, errors, seat, index));
