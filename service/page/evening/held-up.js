// Changing a rule for all the saved deals that it holds up. Each deal has rules of its own, so the
// house rules cannot mend it.

import { withSetting } from "../rules/catalogue.js";
import { openSetting } from "../rules/setting.js";
import { pinPlay } from "../settle/misdeal.js";
import { ask } from "../state/api.js";
import { offerUndo } from "../ui/undo.js";
import { changeEvening, dealOf, tonight } from "./evening.js";
import { askLedger, dealAt, ledgerRequest } from "./ledger.js";

function refusedBy(name, { deals }, errors = []) {
  const named = errors.filter(({ setting }) => setting === name);
  return [...new Set(named.flatMap((error) => deals[dealAt(error)]?.table.id ?? []))];
}

/** The ids of the deals that the ledger refuses by this setting. */
export const heldUpBy = (name) => refusedBy(name, tonight.value, askLedger(tonight.value).errors);

function setIn(evening, ids, name, value) {
  const deals = ids.flatMap((id) => dealOf(evening, id) ?? []);
  for (const deal of deals) {
    pinPlay(deal);
    deal.rules = withSetting(deal.rules, name, value);
    deal.waits = true;
    if (!deal.draft) continue;
    pinPlay({ ...deal.draft, waits: true });
    deal.draft.rules = withSetting(deal.draft.rules, name, value);
  }
}

/**
 * Changes a rule for every deal that it holds up. An answer lists only its first errors, so the
 * ledger is asked until it names no more deals.
 */
async function mend(first, name, value) {
  const trial = structuredClone(tonight.value);
  const ids = [];
  for (let more = first; more.length;) {
    ids.push(...more);
    setIn(trial, more, name, value);
    const { errors } = await ask("ledger", { body: ledgerRequest(trial) });
    more = refusedBy(name, trial, errors).filter((id) => !ids.includes(id));
  }
  tonight.follow();
  const wayBack = changeEvening((evening) => setIn(evening, ids, name, value));
  offerUndo(wayBack, "ruleChanged", { count: ids.length });
}

export function changeRuleOfDeals(name) {
  const ids = heldUpBy(name);
  const { rules } = dealOf(tonight.value, ids[0]);
  openSetting(name, rules, "ruleOfDeals", (value) => mend(ids, name, value));
}
