// The table, as the one who holds the phone may see it.

import { hundredths } from "../amounts.js";
import { badge, fan } from "../cards.js";
import { h } from "../dom.js";
import { money, signed, t } from "../texts.js";
import { gainOrLoss } from "../ui/sums.js";
import { netOf } from "./game.js";
import { handsAfter } from "./playback.js";

const LONG_HAND = 5;

const chip = (text) => h("span", { class: "chip" }, text);

function handOnFelt(hand, inTurn) {
  return h(
    "div",
    {
      class: hand.cards.length > LONG_HAND ? "held long" : "held",
      "aria-current": inTurn && "true",
    },
    fan(hand.cards, 0),
    h(
      "p",
      {},
      badge(hand),
      hand.staked > 0 && chip(money(hand.staked)),
      hand.shoot > 0 && chip(t("shot", { amount: money(hand.shoot) })),
      hand.surrendered && chip(t("surrendered")),
    ),
  );
}

/** Until the deal is settled, only the shoots of hands that are bust have joined the kitty. */
function kittyAfter(events, players, opening) {
  const hands = players.flatMap(({ id, hands: ending }) => handsAfter(events, id, ending));
  const lost = hands.filter(({ kind }) => kind === "bust").map(({ shoot }) => hundredths(shoot));
  return lost.reduce((sum, shoot) => sum + shoot, hundredths(opening)) / 100;
}

/** `view` is an answer of /play. With `events`, the table is drawn as it stood after those. */
export function felt(view, viewer, events, openingKitty = 0) {
  const turn = events ? events.at(-1) : view.turn;
  const settled = !events && view.settlement;
  const seat = ({ id, name }, ending, role, ...labels) => {
    const hands = events ? handsAfter(events, id, ending) : ending;
    const net = settled && netOf(settled, id);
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
        settled && h("b", { class: gainOrLoss(net) }, signed(net)),
      ),
      h(
        "div",
        { class: "hands" },
        hands.map((hand, index) => handOnFelt(hand, turn?.id === id && turn.hand_index === index)),
      ),
    );
  };
  const { banker, players } = view;
  const kitty = events ? kittyAfter(events, players, openingKitty) : view.kitty;
  const doubled = events ? events.some(({ type }) => type === "double") : banker.doubled;
  const player = (each, role) => {
    const insured = events
      ? events.find(({ type, id }) => type === "insure" && id === each.id)?.amount
      : each.insurance;
    return seat(each, each.hands, role, insured && chip(t("insured", { amount: money(insured) })));
  };
  const own = ({ id }) => id === viewer || players.length === 1;
  const crowded = players.length > 2;
  return h(
    "section",
    {
      id: "hands",
      class: crowded ? "felt game crowded" : "felt game",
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
    h(
      "div",
      { class: "others" },
      players.filter((each) => !own(each)).map((each) => player(each, "other")),
    ),
    players.filter(own).map((each) => player(each, "own")),
  );
}

/** The newest line is at the bottom, and older ones can be scrolled to. */
export const commentary = (events) =>
  h(
    "div",
    { id: "commentary", role: "log", tabindex: 0, "aria-label": t("commentary") },
    h(
      "ol",
      {},
      events.map(({ text }) => h("li", {}, text)),
    ),
  );
