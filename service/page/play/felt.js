// The table, as the one who holds the phone may see it.

import { hundredths } from "../amounts.js";
import { badge, fan, smallCards } from "../cards.js";
import { h } from "../dom.js";
import { valueIn } from "../rules/catalogue.js";
import { seatsOf } from "../settle/table.js";
import { money, payout, signed, t } from "../texts.js";
import { netFigure } from "../ui/sums.js";
import { game } from "./game.js";
import { handsAfter } from "./playback.js";

const LONG_HAND = 5;
const SPECIAL_KINDS = ["royal_pontoon", "pontoon", "five_card_trick"];

export const isSpecial = ({ kind }) => SPECIAL_KINDS.includes(kind);

const chip = (text) => h("span", { class: "chip" }, text);

/** Where no card has been dealt yet, the felt is marked with the places for two. */
const outlines = () => h("span", { class: "outlines" }, h("span", {}), h("span", {}));

function cardsOf({ cards }, small) {
  if (!cards.length) return outlines();
  return small ? smallCards(cards) : fan(cards, 0);
}

/**
 * A Pontoon or a trick shines, unless its `net` turns out to be no win. A seat's `result` takes the
 * place of its stake.
 */
function handOnFelt(hand, { inTurn, small, net = 1, result }) {
  const looks = [hand.cards.length >= LONG_HAND && "long", isSpecial(hand) && net > 0 && "winning"];
  return h(
    "div",
    { class: ["held", ...looks].filter(Boolean).join(" "), "aria-current": inTurn && "true" },
    cardsOf(hand, small),
    h(
      "p",
      {},
      badge(hand),
      result || (hand.staked > 0 && chip(money(hand.staked))),
      hand.shoot > 0 && chip(t("shot", { amount: money(hand.shoot) })),
      hand.surrendered && chip(t("surrendered")),
    ),
  );
}

/** Until the deal is settled, only the shoots of hands that are bust have joined the kitty. */
function kittyAfter(events, players, opening = 0) {
  const hands = players.flatMap(({ id, hands: ending }) => handsAfter(events, id, ending));
  const lost = hands.filter(({ kind }) => kind === "bust").map(({ shoot }) => hundredths(shoot));
  return lost.reduce((sum, shoot) => sum + shoot, hundredths(opening)) / 100;
}

/** What a casino prints on its felt. It fills the table while the stakes come before the cards. */
function legend() {
  const pays = valueIn(game.value.rules, "pontoon_pays");
  return pays && h("p", { class: "legend" }, t("legend", { odds: payout(pays) }));
}

/**
 * `view` is an answer of /play, and `totals` are the standings. With `events`, the table is drawn as
 * it stood after those.
 */
export function felt(view, viewer, events, totals) {
  const turn = events ? events.at(-1) : view.turn;
  const seat = ({ id, name }, ending, role, ...labels) => {
    const hands = events ? handsAfter(events, id, ending) : ending;
    const result =
      !events && view.settlement && seatsOf(view.settlement).find((it) => it.id === id);
    const total = totals.find((each) => each.id === id).net;
    const won = result && netFigure(result.net);
    const held = (hand, index) =>
      handOnFelt(hand, {
        inTurn: turn?.id === id && turn.hand_index === index,
        small: role === "other",
        result: hands.length === 1 && won,
        net: result ? (result.hands?.[index] ?? result).net : undefined,
      });
    return h(
      "div",
      {
        key: id,
        class: `seat ${role}${hands.length > 1 ? " split" : ""}`,
        role: "group",
        "aria-label": name,
      },
      h(
        "p",
        {},
        h("span", { class: "name" }, name),
        labels,
        h(
          "span",
          { class: "total" },
          h("span", { class: role === "other" && "unseen" }, `${t("tally")} `),
          signed(total),
        ),
      ),
      h("div", { class: "hands" }, hands.map(held)),
      hands.length > 1 && won,
    );
  };
  const { banker, players } = view;
  const kitty = events ? kittyAfter(events, players, game.value.record.kitty) : view.kitty;
  const doubled = events ? events.some(({ type }) => type === "double") : banker.doubled;
  const player = (each, role) => {
    const insured = events
      ? events.find(({ type, id }) => type === "insure" && id === each.id)?.amount
      : each.insurance;
    return seat(each, each.hands, role, insured && chip(t("insured", { amount: money(insured) })));
  };
  const own = ({ id }) => id === viewer || players.length === 1;
  const noCardYet = players.every(({ hands }) => hands.every(({ cards }) => !cards.length));
  return h(
    "section",
    {
      id: "hands",
      class: players.length > 1 ? "felt game crowded" : "felt game",
      "aria-label": t("theTable"),
    },
    seat(
      banker,
      [banker.hand],
      banker.id === viewer ? "banker own" : "banker",
      h("span", { class: "role" }, t("banker")),
      doubled && chip(t("doubledChip")),
      view.kitty !== null && chip(t("kittyChip", { amount: money(kitty) })),
    ),
    noCardYet && legend(),
    h(
      "div",
      { class: "others" },
      players.filter((each) => !own(each)).map((each) => player(each, "other")),
    ),
    players.filter(own).map((each) => player(each, "own")),
  );
}
