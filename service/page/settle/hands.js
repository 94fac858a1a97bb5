// The hands at a table. Each lies at a spot, `{place, index}`: the banker has place 0 and the
// players follow, and `index` counts a player's split hands.

import { readAmount } from "../amounts.js";
import { badge, smallCards } from "../cards.js";
import { h } from "../dom.js";
import { nameOf } from "../evening/people.js";
import { money, t } from "../texts.js";
import { isEmpty, seatsOf, unlessBlank } from "./table.js";

/** The banker's cards are kept in the seat itself. */
export const handAt = (table, { place, index }) =>
  place ? table.players[place - 1]?.hands[index] : table.banker;

export const handId = ({ place, index }) => (place ? `hand-${place - 1}-${index}` : "banker-hand");

export function spotsAt(table, place) {
  const count = place ? table.players[place - 1].hands.length : 1;
  return Array.from({ length: count }, (_, index) => ({ place, index }));
}

const spotsOf = (table) => seatsOf(table).flatMap((_, place) => spotsAt(table, place));

export const firstEmpty = (table) => spotsOf(table).find((spot) => isEmpty(handAt(table, spot)));

/** The first other hand that is empty, going on round the table from this spot. */
export function nextEmpty(table, from) {
  const spots = spotsOf(table);
  const here = spots.findIndex((spot) => handId(spot) === handId(from));
  const others = [...spots.slice(here + 1), ...spots.slice(0, here)];
  return others.find((spot) => isEmpty(handAt(table, spot)));
}

export function handTitle({ evening, table }, { place, index }) {
  const { person, hands = [] } = seatsOf(table)[place];
  const facts = { name: nameOf(evening, person), number: index + 1 };
  return t(hands.length > 1 ? "numberedHandOf" : "handOf", facts);
}

export const toldAs = ({ told }) => (told.cards ? smallCards(told.cards) : badge(told));

/** What the picker holds for a hand besides its cards, in a few small words. */
export function extrasInWords({ table, currency }, spot) {
  const { buys = [], shoot, surrendered } = handAt(table, spot);
  const insurance = spot.index === 0 ? seatsOf(table)[spot.place].insurance : undefined;
  const said = (key, typed) => {
    const { amount } = readAmount(typed);
    return t(key, { amount: amount === undefined ? "?" : money(amount, currency) });
  };
  const isPlaced = (typed) => unlessBlank(typed) && readAmount(typed).amount !== 0;
  const words = [
    ...buys.map((price) => said("bought", price)),
    isPlaced(shoot) && said("shot", shoot),
    isPlaced(insurance) && said("insured", insurance),
    surrendered && t("surrendered"),
    spot.place === 0 && table.doubled && t("doubledChip"),
  ].filter(Boolean);
  return words.length > 0 && h("small", {}, " ", words.join(", "));
}
