// The picker's two sets of keys: for a hand's cards, and for only its total or kind.
//
// Both take the hand as `{told, context, tell}`. `context` is what /value needs beside the cards.

import { RANKS, badge, cardName, fan, suitIcon } from "../cards.js";
import { h } from "../dom.js";
import { valueIn } from "../rules/catalogue.js";
import { answerTo } from "../state/answers.js";
import { t } from "../texts.js";
import { button, toggle } from "../ui/controls.js";
import { setDialog } from "../ui/dialog.js";
import { errorsAlone } from "../ui/errors.js";

const TOTALS = Array.from({ length: 27 }, (_, index) => index + 4);
const SUITS = ["", "S", "H", "D", "C"];

export function cardKeys({ told: { cards = [] }, context, tell }, suit) {
  const setCards = (next) => tell(next.length ? { cards: next } : {});
  const value = cards.length ? answerTo("value", "value", { body: { cards, ...context } }) : {};
  return [
    errorsAlone(value.errors?.slice(0, 1)),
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
          class: `rank suit-${suit}`,
          "aria-label": cardName(rank + suit),
        }),
      ),
      button("take-back", t("takeBack"), () => setCards(cards.slice(0, -1)), { class: "double" }),
    ),
  ];
}

/** One key tells the whole hand, and `done` is then called. */
export function totalKeys({ told, context, tell }, done) {
  const needed = ["five_card_trick", ...(context.role === "banker" ? ["banker_trick"] : [])];
  const trick = needed.every((setting) => valueIn(context.rules, setting) !== false);
  const kinds = ["pontoon", ...(trick ? ["five_card_trick"] : []), "bust", "unseen"];
  const choosing = (next) => () => {
    tell(next);
    done();
  };
  const totalKey = (total) =>
    toggle(`total-${total}`, total, told.total === total, choosing({ total }), {
      class: total > 21 && "over",
    });
  const kindKey = (kind) =>
    toggle(`kind-${kind}`, t(`kind.${kind}`), told.kind === kind, choosing({ kind }));
  return [
    h("div", { class: "keys totals" }, TOTALS.map(totalKey)),
    h("div", { class: "keys kinds" }, kinds.map(kindKey)),
  ];
}
