// The evening as it is kept: its people, the table being typed, the deals and other money.

import { CURRENCIES } from "../amounts.js";
import { RULES, house } from "../rules/house.js";
import { amountsIn, hasCards, newSeat, newTable, seated, tableShape } from "../settle/table.js";
import { newId } from "../state/ids.js";
import { distinct, flag, list, object, optional, text, values, whole } from "../state/shape.js";
import { Slice } from "../state/store.js";

const EVENING_VERSION = 2;

export const CURRENCY = (sign) => sign === "" || CURRENCIES.includes(sign);

const PERSON = object({ id: text, number: whole, name: text, stake: optional(text) });
const TABLE = (table) =>
  tableShape({ person: text })(table) && text(table.id) && distinct(seated(table));
const RULED = { table: TABLE, rules: RULES };
const DEAL = object({
  ...RULED,
  names: optional(values(text)),
  waits: optional(flag),
  draft: optional(object(RULED)),
});
const TRANSFER = object({ id: text, payer: text, payee: text, amount: text });

const PARTS = object({
  people: list(PERSON),
  table: TABLE,
  deals: list(DEAL),
  debts: list(TRANSFER),
  paid: list(TRANSFER),
  rules: optional(RULES),
  currency: optional(CURRENCY),
  date: optional((date) => !Number.isNaN(Date.parse(`${date}T12:00`))),
});

export const dealNumberOf = ({ deals }, id) => deals.findIndex(({ table }) => table.id === id) + 1;

export const dealOf = (evening, id) => evening.deals[dealNumberOf(evening, id) - 1];

export const transfersOf = ({ debts, paid }) => [...debts, ...paid];

/** Those who have money in the evening. */
export const withHistory = (evening) =>
  new Set([
    ...evening.deals.flatMap(({ table }) => seated(table)),
    ...transfersOf(evening).flatMap(({ payer, payee }) => [payer, payee]),
  ]);

/** Nothing at all has been typed or tapped in. */
export const isBlank = (evening) =>
  !withHistory(evening).size &&
  !hasCards(evening.table) &&
  amountsIn(evening.table).every(({ typed }) => !typed.trim()) &&
  evening.people.every(({ name }) => !name.trim());

export const today = () => new Date().toLocaleDateString("sv"); // Swedish writes 2026-12-31

export const tablesOf = ({ table, deals }) => [
  table,
  ...deals.flatMap((deal) => (deal.draft ? [deal.table, deal.draft.table] : [deal.table])),
];

const mentioned = (evening) =>
  new Set([...withHistory(evening), ...tablesOf(evening).flatMap(seated)]);

export function EVENING(evening) {
  if (!PARTS(evening) || !optional(EVENING)(evening.previous)) return false;
  const ids = evening.people.map(({ id }) => id);
  return (
    distinct(ids) &&
    distinct(evening.deals.map(({ table }) => table.id)) &&
    [...mentioned(evening)].every((id) => ids.includes(id))
  );
}

export const eveningOf = (people, table) => ({ people, table, deals: [], debts: [], paid: [] });

function emptyEvening() {
  const people = [0, 1].map((number) => ({ id: newId(), number, name: "" }));
  return eveningOf(people, newTable(people[0].id, [newSeat(people[1].id)]));
}

export const tonight = new Slice({
  key: `evening.${EVENING_VERSION}`,
  version: EVENING_VERSION,
  fits: EVENING,
  fresh: emptyEvening,
});

/** Someone who is in no seat and no deal is kept only while they sit out under a name. */
export const changeEvening = (edit) =>
  tonight.change((evening) => {
    const begun = withHistory(evening).size > 0;
    edit(evening);
    if (!begun && withHistory(evening).size) evening.date = today();
    const needed = mentioned(evening);
    evening.people = evening.people.filter(
      ({ id, name, left }) => needed.has(id) || (name.trim() && !left),
    );
  });

/** The evening with the house rules in force, as it is exported or put by. */
export const wholeEvening = () => ({ ...tonight.value, previous: undefined, rules: house.value });
