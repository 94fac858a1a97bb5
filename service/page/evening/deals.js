// Putting a deal into the evening, once and only once.

import { sameRules } from "../rules/house.js";
import { isStrict, letStand } from "../settle/misdeal.js";
import { asDeal } from "../settle/table.js";
import { idOf } from "../state/ids.js";
import { same } from "../state/shape.js";
import { dealNumberOf, dealOf } from "./evening.js";
import { namesAt } from "./named-tables.js";

const contentOf = (table, rules) => asDeal(table, rules, (id) => ({ id }));

/** The id under which a changed copy of a deal is added beside it. */
const variantId = (table, rules) => idOf(table.id + JSON.stringify(contentOf(table, rules)));

/** Gives `{number, differs}` if the evening has this deal, or another telling of it. */
export function alreadyAdded(evening, table, rules) {
  const variant = dealNumberOf(evening, variantId(table, rules));
  if (variant) return { number: variant, differs: false };
  const deal = dealOf(evening, table.id);
  if (!deal) return null;
  const alike = same(contentOf(deal.table), contentOf(table)) && sameRules(deal.rules, rules);
  return { number: dealNumberOf(evening, table.id), differs: !alike };
}

/** Gives the deal's number. With `replace`, it takes the place of another telling of it. */
export function addDeal(evening, table, rules, replace = false) {
  const earlier = alreadyAdded(evening, table, rules);
  if (earlier && !earlier.differs) {
    // It may have been let stand since it was added, as on another phone.
    if (!isStrict({ table, rules })) letStand(evening.deals[earlier.number - 1].table, rules);
    return earlier.number;
  }
  const deal = structuredClone({ table, rules, names: namesAt(evening, table) });
  delete deal.table.asked;
  if (earlier && replace) {
    const { names } = evening.deals[earlier.number - 1];
    evening.deals[earlier.number - 1] = { ...deal, names: { ...names, ...deal.names } };
    return earlier.number;
  }
  if (earlier) deal.table.id = variantId(table, rules);
  return evening.deals.push(deal);
}
