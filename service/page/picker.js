// The sheet in which a hand is tapped in: its cards, or only its total or kind.

import { latestOnly } from "./api.js";
import { RANKS, badge, cardName, fan, suitIcon } from "./cards.js";
import { button, h, redraw } from "./dom.js";
import { t } from "./texts.js";

const TOTALS = Array.from({ length: 27 }, (_, index) => index + 4);
const KINDS = ["pontoon", "five_card_trick", "bust"];

let byTotal = false; // people keep to one way through a table

/** `context` is what /value needs beside the cards. `changed` gets each new `{cards|total|kind}`. */
export function pickHand(title, hand, context, changed, closed) {
  const askValue = latestOnly();
  const body = h("div");
  const status = h("p", { class: "worth", role: "status" });
  const dialog = h(
    "dialog",
    { "aria-labelledby": "picker-title" },
    h("h2", { id: "picker-title" }, title),
    status,
    body,
  );
  let cards = hand.cards ?? [];
  let suit = "";
  if (hand.cards || hand.total || hand.kind) byTotal = !hand.cards;

  async function showValue() {
    askValue.forget();
    status.replaceChildren();
    const outcome =
      cards.length && !byTotal && (await askValue("value", { body: { cards, ...context } }));
    if (outcome) status.append(outcome.answer ? badge(outcome.answer) : outcome.errors[0].detail);
  }

  function setCards(next) {
    cards = next;
    changed(cards.length ? { cards } : {});
    draw();
    showValue();
  }

  function tell(told) {
    changed(told);
    dialog.close();
  }

  const choice = (id, label, pressed, choose, attributes) =>
    button(id, label, () => (choose(), draw()), { "aria-pressed": String(pressed), ...attributes });

  const cardKeys = () => [
    h("div", { class: "felt tray" }, fan(cards)),
    h(
      "div",
      { class: "keys suits", role: "group", "aria-label": t("suit") },
      ["", "S", "H", "D", "C"].map((each) =>
        choice(`suit-${each}`, suitIcon(each), suit === each, () => (suit = each), {
          "aria-label": t(`suit.${each}`),
        }),
      ),
    ),
    h(
      "div",
      { class: "keys" },
      RANKS.map((rank) =>
        button(`rank-${rank}`, rank, () => setCards([...cards, rank + suit]), {
          class: `rank suit-${suit}`,
          "aria-label": cardName(rank + suit),
        }),
      ),
      button("undo", t("undo"), () => setCards(cards.slice(0, -1)), { class: "double" }),
    ),
  ];

  const totalKeys = () => [
    h(
      "div",
      { class: "keys totals" },
      TOTALS.map((total) => button(`total-${total}`, total, () => tell({ total }))),
    ),
    h(
      "div",
      { class: "row" },
      KINDS.map((kind) => button(`kind-${kind}`, t(`kind.${kind}`), () => tell({ kind }))),
    ),
  ];

  function draw() {
    redraw(
      body,
      h(
        "div",
        { class: "row" },
        choice("by-cards", t("cards"), !byTotal, () => ((byTotal = false), showValue())),
        choice("by-total", t("total"), byTotal, () => ((byTotal = true), showValue())),
      ),
      byTotal ? totalKeys() : cardKeys(),
      button("done", t("done"), () => dialog.close(), { class: "primary" }),
    );
  }

  dialog.addEventListener("close", () => (dialog.remove(), closed()));
  document.body.append(dialog);
  draw();
  dialog.showModal();
  showValue();
}
