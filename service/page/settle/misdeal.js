// Whether a deal is paid in spite of the referee's doubts.
//
// A deal that has been paid stays paid, whatever a later release doubts. So only one that still
// `waits` is checked strictly: the table in play, a correction, or a deal that was kept offline.
//
// A table's `stands` is the digest of the play that was let stand, so the choice lapses when the
// play changes. A table without it is from release 1.0 or 1.1, which paid doubts unasked.

import { readAmount } from "../amounts.js";
import { listed } from "../rules/house.js";
import { idOf } from "../state/ids.js";
import { toldIn } from "./table.js";

/** Who insured, and the shoots with their kitty. It is empty for a table without side bets. */
function sideBetsOf({ players, kitty }) {
  const sum = (typed) => readAmount(typed).amount ?? 0;
  const insured = players.map(({ insurance }) => sum(insurance) > 0);
  const shoots = players.flatMap(({ hands }) => hands.map(({ shoot }) => sum(shoot)));
  return [insured.some(Boolean) && insured, shoots.some(Boolean) && [shoots, sum(kitty)]].filter(
    Boolean,
  );
}

/** All that a doubt can be about, so no names or stakes. Phones store it, so only add to it. */
export function playOf(table, rules) {
  const played = ({ told, buys, surrendered }) => [
    toldIn(told),
    buys.length,
    ...(surrendered ? [true] : []),
  ];
  const hands = table.players.map((seat) => seat.hands.map(played));
  return idOf(
    JSON.stringify([toldIn(table.banker.told), hands, listed(rules), ...sideBetsOf(table)]),
  );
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
