// The kitty of Shoot Pontoon. A deal that leaves it blank has what the deal before left, while the
// banker stays. The ledger works that out, so a correction reaches the deals that follow.

import { hundredths, readAmount } from "../amounts.js";
import { valueIn } from "../rules/catalogue.js";
import { house } from "../rules/house.js";
import { unlessBlank } from "../settle/table.js";
import { typed } from "../texts.js";
import { dealNumberOf, tonight, transfersOf } from "./evening.js";
import { askLedger, dealAt } from "./ledger.js";

const leftTo = (table, entry) =>
  (entry?.nets[0].id === table.banker.person && entry.kitty?.after) || undefined;

/** As `askLedger`, with the `entries` of the deals as far as the first that is refused. */
export function soundStart(evening, slot = "ledger") {
  const outcome = askLedger(evening, slot);
  const refused = outcome.errors?.map(dealAt).filter(Number.isInteger) ?? [];
  if (!refused.length && !(outcome.errors && transfersOf(evening).length)) {
    return { ...outcome, entries: (outcome.answer ?? outcome.soFar)?.deals ?? [] };
  }
  const deals = evening.deals.slice(0, Math.min(...refused));
  return soundStart({ ...evening, deals, debts: [], paid: [] }, `${slot}+`);
}

const entryBefore = (evening, { id }, entries) =>
  entries[(dealNumberOf(evening, id) || evening.deals.length + 1) - 2];

/** What the deal before this table left in the kitty, if the banker is the same. */
export const carriedKitty = (evening, table, rules) =>
  valueIn(rules, "shoot")
    ? leftTo(table, entryBefore(evening, table, soundStart(evening).entries))
    : undefined;

/** Gives a table whose kitty is blank if it is only what was `carried` over. */
export const carrying = (table, carried) =>
  carried && readAmount(table.kitty).amount === carried ? { ...table, kitty: "" } : table;

/**
 * Called on a copy of the evening before one of its deals changes. Release 1.1 saved each carried
 * kitty as if it had been typed, and a link has it so too.
 */
export function letKittiesRunOn(evening) {
  const { entries } = soundStart(tonight.value);
  for (const [index, deal] of evening.deals.entries()) {
    deal.table = carrying(deal.table, leftTo(deal.table, entries[index - 1]));
  }
}

/**
 * Called once a link's deal is in the evening. The table in play keeps the kitty that it had
 * `carried`, unless the last deal was played for that kitty and now hands it on.
 */
export function keepKitty({ table, deals }, carried, isNewDeal) {
  const last = deals.at(-1);
  const hasKitty = last.table.banker.person === table.banker.person && valueIn(last.rules, "shoot");
  const hasAnother = isNewDeal && (readAmount(last.table.kitty).amount ?? carried) !== carried;
  const handsOn = hasKitty && !hasAnother;
  if (carried && !handsOn && !unlessBlank(table.kitty)) table.kitty = typed(carried);
}

/** A kitty that the deal put up stays with its banker's next deal. */
export function removeDeal(evening, id) {
  letKittiesRunOn(evening);
  const index = dealNumberOf(evening, id) - 1;
  const [{ table }] = evening.deals.splice(index, 1);
  const next = evening.deals[index] ?? { table: evening.table, rules: house.value };
  const inherits = next.table.banker.person === table.banker.person && valueIn(next.rules, "shoot");
  if (inherits && !unlessBlank(next.table.kitty)) next.table.kitty = table.kitty;
}

/** The kitty that would have covered a shoot that was refused, once that is known. */
export function toppedUp(evening, { table }, { amount, max }) {
  const { entries, pending, offline } = soundStart(evening);
  const last = entryBefore(evening, table, entries);
  const held = readAmount(table.kitty).amount ?? leftTo(table, last) ?? 0;
  return pending || offline ? undefined : hundredths(held + amount - max) / 100;
}
