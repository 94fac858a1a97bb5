// Whether a deal is paid in spite of the referee's doubts.
//
// A deal that has been paid stays paid, whatever a later release doubts. So only one that still
// `waits` is checked strictly: the table in play, a correction, or a deal that was kept offline.
//
// A table's `stands` is the digest of the play that was let stand, so the choice lapses when the
// play changes. A table without it is from release 1.0 or 1.1, which paid doubts unasked.

import { listed } from "../rules/house.js";
import { idOf } from "../state/ids.js";
import { toldIn } from "./table.js";

/** The hands and the rules, and so no names or amounts. Phones store it: never alter it. */
export function playOf({ banker, players }, rules) {
  const played = ({ told, buys, surrendered }) => [
    toldIn(told),
    buys.length,
    ...(surrendered ? [true] : []),
  ];
  const hands = players.map((seat) => seat.hands.map(played));
  return idOf(JSON.stringify([toldIn(banker.told), hands, listed(rules)]));
}

export const isLetStand = ({ table, rules }) =>
  table.stands == null || (table.stands !== "" && table.stands === playOf(table, rules));

export const isStrict = (deal) => Boolean(deal.waits) && !isLetStand(deal);

export function letStand(table, rules) {
  table.stands = playOf(table, rules);
}

/** Called before an edit, so that a deal that was paid still is, until its play is changed. */
export function pinPlay(deal) {
  if (!isStrict(deal)) letStand(deal.table, deal.rules);
}

export const onlyDoubts = (errors = []) => errors.length > 0 && errors.every(({ doubt }) => doubt);
