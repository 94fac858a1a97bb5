// The kitty of Shoot Pontoon. A deal that leaves it blank has what the deal before left, while the
// banker stays. The ledger works that out, so a correction reaches the deals that follow.

import { hundredths, readAmount } from "../amounts.js";
import { valueIn } from "../rules/catalogue.js";
import { unlessBlank } from "../settle/table.js";
import { dealNumberOf, tonight } from "./evening.js";
import { askLedger } from "./ledger.js";

const leftTo = (table, entry) =>
  (entry?.nets[0].id === table.banker.person && entry.kitty?.after) || undefined;

/** The ledger as far as this table, and the last of its entries there. */
function before(evening, table) {
  const count = (dealNumberOf(evening, table.id) || evening.deals.length + 1) - 1;
  const whole = askLedger(evening);
  const start = { ...evening, deals: evening.deals.slice(0, count), debts: [], paid: [] };
  const outcome = whole.errors && count < evening.deals.length ? askLedger(start, "kitty") : whole;
  return { ...outcome, last: (outcome.answer ?? outcome.soFar)?.deals[count - 1] };
}

/** What the deal before this table left in the kitty, if the banker is the same. */
export const carriedKitty = (evening, table, rules) =>
  valueIn(rules, "shoot") ? leftTo(table, before(evening, table).last) : undefined;

/** Gives a table whose kitty is blank if it is only what was `carried` over. */
export const carrying = (table, carried) =>
  carried && readAmount(table.kitty).amount === carried ? { ...table, kitty: "" } : table;

/**
 * Called on a copy of the evening before one of its deals changes. Release 1.1 saved each carried
 * kitty as if it had been typed, and a link has it so too.
 */
export function letKittiesRunOn(evening) {
  const { answer, soFar } = askLedger(tonight.value);
  for (const [index, deal] of evening.deals.entries()) {
    deal.table = carrying(deal.table, leftTo(deal.table, (answer ?? soFar)?.deals[index - 1]));
  }
}

/** A kitty that the deal put up stays with its banker's next deal. */
export function removeDeal(evening, id) {
  letKittiesRunOn(evening);
  const index = dealNumberOf(evening, id) - 1;
  const [{ table }] = evening.deals.splice(index, 1);
  const next = evening.deals[index];
  const inherits =
    next?.table.banker.person === table.banker.person && valueIn(next.rules, "shoot");
  if (inherits && !unlessBlank(next.table.kitty)) next.table.kitty = table.kitty;
}

/** The kitty that would have covered a shoot that was refused, once that is known. */
export function toppedUp(evening, { table }, { amount, max }) {
  const { last, pending, offline } = before(evening, table);
  const held = readAmount(table.kitty).amount ?? leftTo(table, last) ?? 0;
  return pending || offline ? undefined : hundredths(held + amount - max) / 100;
}
