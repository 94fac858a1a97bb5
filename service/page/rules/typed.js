// House rules that are typed. They are saved only when the field is left and they make sense, since
// on the way to 0.25 a field holds "0", "0." and "0.2".

import { hundredths, readAmount } from "../amounts.js";
import { unreadable } from "../evening/currency.js";
import { setTab, tab } from "../state/store.js";
import { ownError } from "../ui/errors.js";
import { valueIn, withSetting } from "./catalogue.js";
import { house } from "./house.js";

const STAKE_LIMITS = ["min_stake", "max_stake", "stake_step"];

/** The text of each setting that is typed and not yet saved, by its name. */
export const typedRules = () => tab.typedRules?.texts ?? {};

export const typedRuleErrors = () => tab.typedRules?.errors ?? [];

export const anyTypedRule = () => Object.keys(typedRules()).length > 0;

export const typeRule = (name, text) =>
  setTab({ typedRules: { texts: { ...typedRules(), [name]: text } } });

export const dropTypedRules = () => setTab({ typedRules: null });

function limitErrors(rules, pointer) {
  const [min, max, step] = STAKE_LIMITS.map((name) => readAmount(valueIn(rules, name)).amount);
  if (min > max) return [ownError("error.stakeLimits", pointer, { min, max })];
  const leastStake = Math.ceil(hundredths(min) / hundredths(step)) * hundredths(step);
  if (leastStake > hundredths(max)) return [ownError("error.noStake", pointer, { min, max, step })];
  return [];
}

/** What is wrong with these amounts among the rules, as far as it shows without the referee. */
export function typedWrong(rules, names) {
  const given = names.filter((name) => name in rules);
  const errors = unreadable(
    given.map((name) => ({ typed: String(rules[name]), pointer: `/${name}` })),
  );
  const limit = names.findLast((name) => STAKE_LIMITS.includes(name));
  return errors.length || !limit ? errors : limitErrors(rules, `/${limit}`);
}

/** They are saved together, so that both limits can be moved past where one of them was. */
export function saveTypedRules() {
  if (!anyTypedRule()) return;
  const texts = typedRules();
  let rules = house.value;
  for (const [name, text] of Object.entries(texts)) rules = withSetting(rules, name, text.trim());
  const errors = typedWrong(rules, Object.keys(texts));
  if (errors.length) setTab({ typedRules: { texts, errors } });
  else if (house.set(rules)) dropTypedRules();
}
