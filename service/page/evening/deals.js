// Putting a deal into the evening, once and only once.

import { bare } from "../amounts.js";
import { sameRules } from "../rules/house.js";
import { isStrict, letStand } from "../settle/misdeal.js";
import {
  asDeal,
  hasCards,
  pricedIn,
  unlessBlank,
  withAmounts,
  withKitty,
} from "../settle/table.js";
import { idOf, newId } from "../state/ids.js";
import { same } from "../state/shape.js";
import { dealNumberOf, tonight } from "./evening.js";
import { carriedKitty } from "./kitty.js";
import { namesAt } from "./named-tables.js";

const contentOf = (table, rules) => asDeal(table, rules, (id) => ({ id }));

/** The id under which a changed copy of a deal is added beside it. */
const variantId = (table, rules) => idOf(table.id + JSON.stringify(contentOf(table, rules)));

const originOf = ({ id }) => id.split(".")[0];

/**
 * The table of an imported evening. Two phones may go on from it with different deals, so it has
 * another id. With cards on it, it is still known by its origin while it is told the same.
 */
export const copyOf = (table) => ({
  ...table,
  id: hasCards(table) ? `${originOf(table)}.${newId()}` : newId(),
});

/** A saved deal leaves blank a kitty that was carried over, where its link has the sum. */
function isAlike(deal, table, rules) {
  const carried = carriedKitty(tonight.value, deal.table, deal.rules);
  const known = carried || (unlessBlank(deal.table.kitty) && unlessBlank(table.kitty));
  const filled = (each) => (known ? withKitty({ table: each, carried }) : { ...each, kitty: "" });
  const told = (each) => contentOf(withAmounts(pricedIn(filled(each), ""), bare));
  return same(told(deal.table), told(table)) && sameRules(deal.rules, rules);
}

/** A deal that began as this table did, on another phone. It may or may not be the same one. */
export const siblingOf = ({ deals }, table) =>
  deals.find((deal) => originOf(deal.table) === originOf(table));

/** Gives `{number, differs}` if the evening has this deal, or another telling of it. */
export function alreadyAdded(evening, table, rules) {
  const isTwin = (deal) => originOf(deal.table) === originOf(table) && isAlike(deal, table, rules);
  const twin =
    dealNumberOf(evening, variantId(table, rules)) || evening.deals.findIndex(isTwin) + 1;
  const number = twin || dealNumberOf(evening, table.id);
  return number ? { number, differs: !twin } : null;
}

/** Gives the deal's number. With `replace`, it takes the place of another telling of it. */
export function addDeal(evening, { table, rules, waits }, replace = false) {
  const earlier = alreadyAdded(evening, table, rules);
  if (earlier && !earlier.differs) {
    // It may have been paid since it was added, as on another phone.
    if (!isStrict({ table, rules, waits }))
      letStand(evening.deals[earlier.number - 1].table, rules);
    return earlier.number;
  }
  const deal = structuredClone({ table, rules, waits, names: namesAt(evening, table) });
  delete deal.table.asked;
  if (earlier && replace) {
    const { names } = evening.deals[earlier.number - 1];
    evening.deals[earlier.number - 1] = { ...deal, names: { ...names, ...deal.names } };
    return earlier.number;
  }
  if (earlier) deal.table.id = variantId(table, rules);
  return evening.deals.push(deal);
}
