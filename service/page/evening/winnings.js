// What each person has won. Unlike the ledger's balances, it stays when people pay each other.

import { hundredths, readAmount } from "../amounts.js";
import { seated } from "../settle/table.js";
import { withHistory } from "./evening.js";
import { dealAt, dealsAsAsked } from "./ledger.js";
import { nameOf } from "./people.js";

const entriesIn = ({ deals, notes }) =>
  deals.map((entry, index) => ({
    ...entry,
    notes: notes.filter((note) => dealAt(note) === index),
  }));

/**
 * Each deal's entry in the outcome of `askLedger`, with its notes. While the ledger is silent or
 * refuses some deal, its last answer still holds for those that have not changed. The rest have none.
 */
export function countedDeals(evening, { answer, overdue, errors = [], answered }) {
  if (answer) return entriesIn(answer);
  const known = answered && (overdue || errors.length) ? entriesIn(answered.answer) : [];
  const byDeal = new Map(
    known.map((entry, index) => [JSON.stringify(answered.about.deals[index]), entry]),
  );
  const refused = errors.map(dealAt);
  return dealsAsAsked(evening).map((deal, index) =>
    refused.includes(index) ? undefined : byDeal.get(JSON.stringify(deal)),
  );
}

/**
 * Each person's `net` from the `counted` deals and any sold bank. It is
 * `complete` if all of that person's deals are counted.
 */
export function winnings(evening, counted) {
  const won = new Map([...withHistory(evening)].map((id) => [id, 0]));
  const add = (id, amount) => won.set(id, won.get(id) + hundredths(amount));
  for (const { id, net } of counted.flatMap((entry) => entry?.nets ?? [])) add(id, net);
  for (const { payer, payee, amount } of evening.debts) {
    const price = readAmount(amount).amount ?? 0;
    add(payer, -price);
    add(payee, price);
  }
  const uncounted = evening.deals.filter((_, index) => !counted[index]);
  const waiting = new Set(uncounted.flatMap(({ table }) => seated(table)));
  return [...won].map(([id, sum]) => ({
    id,
    name: nameOf(evening, id),
    net: sum / 100,
    complete: !waiting.has(id),
  }));
}
