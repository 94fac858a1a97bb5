// The sheet in which a hand is tapped in: its cards, or only its total or kind.

import { RANKS, badge, cardName, fan, suitIcon } from "../cards.js";
import { h } from "../dom.js";
import { valueIn } from "../rules/catalogue.js";
import { answerTo } from "../state/answers.js";
import { setTab, tab } from "../state/store.js";
import { t } from "../texts.js";
import { button, row } from "../ui/controls.js";
import { closeDialog, openDialog, setDialog } from "../ui/dialog.js";
import { placeErrors } from "../ui/errors.js";
import { isTold } from "./table.js";

const TOTALS = Array.from({ length: 27 }, (_, index) => index + 4);
const SUITS = ["", "S", "H", "D", "C"];

const toggle = (id, label, pressed, choose, attributes) =>
  button(id, label, choose, { "aria-pressed": String(pressed), class: "repeats", ...attributes });

function cardKeys({ told: { cards = [] }, context, tell }, suit) {
  const setCards = (next) => tell(next.length ? { cards: next } : {});
  const value = cards.length ? answerTo("value", "value", { body: { cards, ...context } }) : {};
  return [
    placeErrors(value.errors?.slice(0, 1), () => "", { changeRule: null }).beside(),
    h(
      "div",
      { class: "felt tray" },
      fan(cards),
      h("p", { id: "worth", role: "status" }, value.answer && badge(value.answer)),
    ),
    h(
      "div",
      { class: "keys suits", role: "group", "aria-label": t("suit") },
      SUITS.map((each) =>
        toggle(`suit-${each}`, suitIcon(each), suit === each, () => setDialog({ suit: each }), {
          "aria-label": t(`suit.${each}`),
        }),
      ),
    ),
    h(
      "div",
      { class: "keys" },
      RANKS.map((rank) =>
        button(`rank-${rank}`, rank, () => setCards([...cards, rank + suit]), {
          class: `rank repeats suit-${suit}`,
          "aria-label": cardName(rank + suit),
        }),
      ),
      button("take-back", t("takeBack"), () => setCards(cards.slice(0, -1)), {
        class: "double repeats",
      }),
    ),
  ];
}

function totalKeys({ told, context, tell }) {
  const needed = ["five_card_trick", ...(context.role === "banker" ? ["banker_trick"] : [])];
  const trick = needed.every((setting) => valueIn(context.rules, setting) !== false);
  const kinds = ["pontoon", ...(trick ? ["five_card_trick"] : []), "bust", "unseen"];
  const choose = (next) => {
    tell(next);
    closeDialog();
  };
  const key = (id, label, next, pressed) =>
    button(id, label, () => choose(next), { "aria-pressed": String(pressed) });
  return [
    h(
      "div",
      { class: "keys totals" },
      TOTALS.map((total) => key(`total-${total}`, total, { total }, told.total === total)),
    ),
    h(
      "div",
      { class: "keys kinds" },
      kinds.map((kind) => key(`kind-${kind}`, t(`kind.${kind}`), { kind }, told.kind === kind)),
    ),
  ];
}

/**
 * `find` gives `{title, told, context, tell}`, or nothing if the hand has gone. `context` is what
 * /value needs beside the cards.
 */
export function pickHand(find) {
  // For an empty hand the last way is kept, as people keep to one way through a table.
  if (isTold(find())) setTab({ byTotal: !find().told.cards });
  const content = ({ suit }) => {
    const hand = find();
    const byTotal = Boolean(tab.byTotal);
    const body = hand && [
      byTotal ? totalKeys(hand) : cardKeys(hand, suit),
      row(
        toggle("by-cards", t("cards"), !byTotal, () => setTab({ byTotal: false })),
        toggle("by-total", t("total"), byTotal, () => setTab({ byTotal: true })),
      ),
      button("picked", t("done"), closeDialog, { class: "primary" }),
    ];
    return hand && { title: hand.title, body };
  };
  openDialog(content, { suit: "" });
}
