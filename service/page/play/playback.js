// Showing a deal's new events one after another. It is only a way of drawing: the game has
// already moved on, so a reload or a skip loses nothing.

import { same } from "../state/shape.js";
import { setTab, tab } from "../state/store.js";
import { focusOn } from "../ui/focus.js";

const CARD_MS = 300;
const MOVE_MS = 650;
const INSURANCE = ["insure", "insurance_won", "insurance_lost"];

let timer;

export function endPlayback() {
  clearTimeout(timer);
  setTab({ playback: null });
  focusOn("#next");
}

export function playBack(record, events, since) {
  const shown = since + 1;
  if (shown >= events.length || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return endPlayback();
  }
  clearTimeout(timer);
  setTab({ playback: { record, shown } });
  const pause = events[since].type === "card" ? CARD_MS : MOVE_MS;
  timer = setTimeout(() => playBack(record, events, shown), pause);
}

/** How many of the record's events are shown yet, or null once all are. */
export const eventsShown = (record) =>
  same(tab.playback?.record, record) ? tab.playback.shown : null;

function happen(hands, { type, hand_index: index, cards, amount, shoot }) {
  const hand = hands[index];
  if (INSURANCE.includes(type)) return; // it lies beside the hand
  if (type === "surrender") hand.surrendered = true;
  if (type === "split") {
    hand.cards = [cards[0]];
    hands.splice(index + 1, 0, { cards: [cards[1]], staked: amount, shoot });
    return;
  }
  if (type === "card") hand.cards = [...hand.cards, ...cards];
  else if (type === "burn") hand.cards = [];
  else if (cards.length) hand.cards = cards;
  hand.staked += amount ?? 0;
  hand.shoot += shoot ?? 0;
}

/** A seat's hands after these events. Where a hand is as it ends, it has the API's value too. */
export function handsAfter(events, id, ending) {
  const hands = [{ cards: [], staked: 0, shoot: 0 }];
  for (const event of events) if (event.id === id) happen(hands, event);
  return hands.map((hand, index) =>
    same(hand.cards, ending[index]?.cards)
      ? { ...ending[index], surrendered: false, ...hand }
      : hand,
  );
}
