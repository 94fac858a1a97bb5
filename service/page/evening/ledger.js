// What the evening comes to. Every total is the API's answer to the deals as they now stand.

import { asDeal, seated } from "../settle/table.js";
import { answerTo } from "../state/answers.js";
import { same } from "../state/shape.js";
import { withHistory } from "./evening.js";
import { nameOf } from "./people.js";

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
  const names = new Map(evening.people.map(({ id }) => [id, nameOf(evening, id)]));
  return request(evening, (id) => ({ id, name: names.get(id) }));
}

/**
 * As `answerTo`. Offline, the last answer is given as `soFar` if it still holds for the first deals,
 * and only later ones wait.
 */
export function askLedger(evening) {
  if (!withHistory(evening).size) return {};
  const about = request(evening, (id) => ({ id }));
  const outcome = answerTo(
    "ledger",
    "ledger",
    { body: ledgerRequest(evening) },
    { about, keep: true },
  );
  const { answer, about: then } = outcome.earlier ?? {};
  const holds =
    answer &&
    same(then.deals, about.deals.slice(0, answer.deals.length)) &&
    same([then.debts, then.paid], [about.debts, about.paid]);
  return { ...outcome, soFar: outcome.offline && holds ? answer : null };
}

/** The sums under the names that people have now, which may be newer than the answer's. */
export function sumsOf(evening, { payments, balances }) {
  const name = (id) => nameOf(evening, id);
  return {
    payments: payments.map((each) => ({
      ...each,
      payer: name(each.payer_id),
      payee: name(each.payee_id),
    })),
    balances: balances.map((each) => ({ ...each, name: name(each.id) })),
  };
}
