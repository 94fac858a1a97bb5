// Whether a deal is paid in spite of the referee's doubts.
//
// A table's `stands` is the digest of the play that was let stand, so the choice lapses when the
// play changes. A table without it is from release 1.0 or 1.1, which paid doubts unasked.

import { listed } from "../rules/house.js";
import { idOf } from "../state/ids.js";
import { toldIn } from "./table.js";

/** All that a doubt can be about, so no names or amounts. Phones store it: never alter it. */
export function playOf({ banker, players }, rules) {
  const played = ({ told, buys, surrendered }) => [
    toldIn(told),
    buys.length,
    ...(surrendered ? [true] : []),
  ];
  const hands = players.map((seat) => seat.hands.map(played));
  return idOf(JSON.stringify([toldIn(banker.told), hands, listed(rules)]));
}

export const isStrict = ({ table, rules }) =>
  table.stands === "" || (table.stands != null && table.stands !== playOf(table, rules));

export function letStand(table, rules) {
  table.stands = playOf(table, rules);
}

/** Called before an edit, so that an old deal stands only as it was told then. */
export function pinOldDeal(table, rules) {
  table.stands ??= playOf(table, rules);
}

export const onlyDoubts = (errors = []) => errors.length > 0 && errors.every(({ doubt }) => doubt);
