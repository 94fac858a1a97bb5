// The API's errors in the page's own words, each beside the control that it is about.

import { h } from "../dom.js";
import { settingNamed } from "../rules/catalogue.js";
import { language, money, t, typed } from "../texts.js";
import { button } from "./controls.js";

const MONEY_FACTS = ["amount", "min", "max", "step"];

/** An error of the page's own, which is worded as `t(key, facts)` each time that it is drawn. */
export const ownError = (key, pointer = "", facts = {}) => ({ key, pointer, facts });

// The page's own text for errors that the API words for a program or for table text, by their code
// and reason. Any other error is shown in the API's words.
const KEY_OF = {
  "invalid_amount empty": "noAmount",
  "invalid_amount not_a_number": "error.notAmount",
  "invalid_amount too_long": "error.notAmount",
  "invalid_amount ambiguous": "error.twoReadings",
  "invalid_amount too_small": "error.notAboveZero",
  "invalid_amount too_large": "error.tooLarge",
  "invalid_amount decimals": "error.decimals",
  "invalid_amount other_currency": "error.otherCurrency",
  "invalid_amount hundredths": "error.hundredths",
  "missing_field required": ({ fields }) => fields.includes("stake") && "noStake",
  "missing_field one_of": ({ fields }) => fields.includes("cards") && "noHand",
  "stake_outside_limits too_small": "error.min_stake",
  "stake_outside_limits too_large": "error.max_stake",
  "stake_outside_limits off_step": "error.stake_step",
  "buy_outside_limits price": ({ min, max }) => (min === max ? "error.onePrice" : "error.price"),
  "buy_outside_limits off_step": "error.stake_step",
  "shoot_outside_limits too_large": "error.noRoom",
  "shoot_outside_limits no_kitty": "error.noKitty",
  "shoot_outside_limits off_step": "error.stake_step",
  "unknown_field field": "error.unknownRule",
  "unknown_field setting": "error.unknownRule",
  "too_large body": "error.tooMuch",
  "too_large contents": "error.tooMuch",
  "too_large address": "error.tooMuch",
  "too_many entries": "error.tooMuch",
};

function keyOf({ key, code, reason, facts }) {
  const found = key ?? KEY_OF[`${code} ${reason}`];
  return typeof found === "function" ? found(facts) : found;
}

/** An error in words. The page's own need only its `code`, `reason` and `facts`. */
export function sentence(error, currency) {
  const key = keyOf(error);
  const { facts = {} } = error;
  if (!key) return error.text ?? error.detail;
  const [first, second] = (facts.readings ?? []).map((reading) => typed(Number(reading)));
  const sums = MONEY_FACTS.filter((name) => name in facts).map((name) => [
    name,
    money(facts[name], currency),
  ]);
  return t(key, {
    ...facts,
    ...Object.fromEntries(sums),
    first,
    second,
    currency,
    example: typed(2.5),
  });
}

const ruleOf = ({ setting }) => (setting && settingNamed(setting)?.title) || null;

/** An error in a rule's own value, such as "Type an amount above 0", must say which rule it is. */
function subjectOf(error, control) {
  const isInRule = new RegExp(`(^|/rules)/${error.setting}$`).test(error.pointer);
  return isInRule && !control.startsWith("setting-") ? ruleOf(error) : error.whose;
}

function wayToSetting(error, changeRule) {
  const { setting } = error;
  const title = ruleOf(error);
  if (!title || changeRule === null) return null;
  const label = t("toSetting", { title });
  if (!changeRule) return [" ", h("a", { href: `#rules=${setting}` }, label)];
  return [" ", button(null, label, () => changeRule(setting), { class: "link" })];
}

/**
 * `controlOf` gives the id of the control that a pointer means, or nothing for a general error.
 * An error that is shown away from its seat may say `whose` it is, and one of the page's own may
 * draw an `offer` to mend it. One that names a setting leads to the house rules, or calls
 * `changeRule` where other rules apply. With null it leads nowhere. An `offer` that would mend all
 * the errors is drawn after the first.
 */
export function placeErrors(all = [], controlOf = () => "", { currency, changeRule, offer } = {}) {
  const errors = all.filter((error) => keyOf(error) || error.language === language());
  const of = (id) => errors.filter(({ pointer }) => (controlOf(pointer) || "") === id);
  const line = (error, id) => {
    const subject = subjectOf(error, id);
    return h(
      "p",
      {},
      subject && `${subject}: `,
      sentence(error, currency),
      wayToSetting(error, changeRule),
      error.offer?.(),
    );
  };
  return {
    count: errors.length,
    of,
    /** The attributes for that control. */
    on: (id) => of(id).length > 0 && { "aria-invalid": "true", "aria-describedby": `${id}-error` },
    /** The messages to draw beside it. Without an id, the general ones. */
    beside: (id = "") =>
      of(id).length > 0 && [
        h(
          "div",
          { id: `${id || "general"}-error`, class: "error", role: "alert", tabindex: -1 },
          of(id).map((error) => line(error, id)),
        ),
        of(id).includes(errors[0]) && offer,
      ],
  };
}

/** For a dialog that has no control to put them beside, and offers no way to a setting. */
export const errorsAlone = (errors) => placeErrors(errors, () => "", { changeRule: null }).beside();
