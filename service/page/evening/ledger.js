// What the evening comes to. Every total is the API's answer to the deals as they now stand.

import { priced, withBareLimits } from "../amounts.js";
import { isLetStand, isStrict } from "../settle/misdeal.js";
import { asDeal, pricedIn, seated } from "../settle/table.js";
import { answerTo } from "../state/answers.js";
import { same } from "../state/shape.js";
import { currencyOf } from "./currency.js";
import { withHistory } from "./evening.js";
import { nameOf, namesOf } from "./people.js";

function request(evening, who) {
  const dealtIn = new Set(evening.deals.flatMap(({ table }) => seated(table)));
  const transfer = ({ payer, payee, amount }) => ({ payer, payee, amount });
  return {
    deals: evening.deals.map(({ table, rules }) => asDeal(table, rules, who)),
    // The ledger knows an id only from a deal or a balance.
    balances: [...withHistory(evening)]
      .filter((id) => !dealtIn.has(id))
      .map((id) => ({ ...who(id), net: 0 })),
    debts: evening.debts.map(transfer),
    paid: evening.paid.map(transfer),
  };
}

export function ledgerRequest(evening) {
  const names = new Map(namesOf(evening));
  const currency = currencyOf(evening);
  const transfer = (each) => ({ ...each, amount: priced(each.amount, currency) });
  const sent = {
    deals: evening.deals.map(({ table, rules }) => ({
      table: pricedIn(table, currency),
      rules: withBareLimits(rules),
    })),
    debts: evening.debts.map(transfer),
    paid: evening.paid.map(transfer),
  };
  const body = request(sent, (id) => ({ id, name: names.get(id) }));
  body.deals.forEach((deal, index) => (deal.strict = isStrict(evening.deals[index])));
  return body;
}

const LISTS = ["deals", "debts", "paid"];

/** The entries that were made since, if the others are all unchanged. */
function addedSince(then, now) {
  const begins = (list) => same(then[list], now[list].slice(0, then[list]?.length));
  if (!LISTS.every(begins)) return null;
  return Object.fromEntries(LISTS.map((list) => [list, now[list].slice(then[list].length)]));
}

/**
 * As `answerTo`. Offline, the last answer is given as `soFar` if it holds but for the latest
 * entries, which are given as `uncounted`.
 */
export function askLedger(evening, slot = "ledger") {
  if (!withHistory(evening).size) return {};
  const body = ledgerRequest(evening);
  // In this form, so that an answer that an earlier release stored still fits the deals offline.
  const strict = evening.deals.map((deal) => !isLetStand(deal));
  const about = { ...request(evening, (id) => ({ id })), strict };
  const outcome = answerTo(slot, "ledger", { body }, { about, keep: slot === "ledger" });
  const { offline, earlier } = outcome;
  const uncounted = offline && earlier?.answer && addedSince(earlier.about, about);
  return uncounted ? { ...outcome, soFar: earlier.answer, uncounted } : outcome;
}

/** The deals in the form in which an answer says what it is `about`. */
export const dealsAsAsked = (evening) => request(evening, (id) => ({ id })).deals;

/** The deals that the last answer, if there is one, did not count as they now stand. */
export function dealsLeftOut(evening) {
  const counted = askLedger(evening).earlier?.about.deals;
  const deals = dealsAsAsked(evening);
  const isLeftOut = (index) => counted && !counted.some((each) => same(each, deals[index]));
  return evening.deals.filter((_, index) => isLeftOut(index));
}

/** The place in the evening's list of the deal that an error of /ledger is about. */
export const dealAt = ({ pointer }) => Number(/^\/deals\/(\d+)/.exec(pointer)?.[1]);

/** The payments under the names that people have now, which may be newer than the answer's. */
export const paymentsOf = (evening, { payments }) =>
  payments.map((each) => ({
    ...each,
    payer: nameOf(evening, each.payer_id),
    payee: nameOf(evening, each.payee_id),
  }));
