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
 * Each deal's entry in the outcome of `askLedger`, with its notes. While the ledger cannot be
 * reached, its last answer still holds for the deals that have not changed. The others have none.
 */
export function countedDeals(evening, { answer, overdue, earlier }) {
  if (answer) return entriesIn(answer);
  const known = overdue && earlier?.answer ? entriesIn(earlier.answer) : [];
  const byDeal = new Map(
    known.map((entry, index) => [JSON.stringify(earlier.about.deals[index]), entry]),
  );
  return dealsAsAsked(evening).map((deal) => byDeal.get(JSON.stringify(deal)));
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
