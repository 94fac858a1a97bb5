// Putting a deal into the evening, once and only once.

import { sameRules } from "../rules/house.js";
import { asDeal } from "../settle/table.js";
import { idOf } from "../state/ids.js";
import { same } from "../state/shape.js";

export const dealNumberOf = ({ deals }, id) => deals.findIndex(({ table }) => table.id === id) + 1;

export const dealOf = (evening, id) => evening.deals[dealNumberOf(evening, id) - 1];

/** The id under which a changed copy of a deal is added beside it. */
const variantId = (table, rules) => idOf(table.id + JSON.stringify(asDeal(table, rules)));

/** Gives `{number, differs}` if the evening has this deal, or another telling of it. */
export function alreadyAdded(evening, table, rules) {
  const variant = dealNumberOf(evening, variantId(table, rules));
  if (variant) return { number: variant, differs: false };
  const deal = dealOf(evening, table.id);
  if (!deal) return null;
  const alike = same(asDeal(deal.table), asDeal(table)) && sameRules(deal.rules, rules);
  return { number: dealNumberOf(evening, table.id), differs: !alike };
}

/** Gives the deal's number. With `replace`, it takes the place of another telling of it. */
export function addDeal(evening, table, rules, replace = false) {
  const earlier = alreadyAdded(evening, table, rules);
  if (earlier && !earlier.differs) return earlier.number;
  const deal = structuredClone({ table, rules });
  delete deal.table.asked;
  if (earlier && replace) {
    evening.deals[earlier.number - 1] = deal;
    return earlier.number;
  }
  if (earlier) deal.table.id = variantId(table, rules);
  return evening.deals.push(deal);
}
