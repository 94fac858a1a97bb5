// The API's errors in the page's own words, each beside the control that it is about.

import { LARGEST_AMOUNT, readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { settingNamed } from "../rules/catalogue.js";
import { language, money, t, typed } from "../texts.js";
import { button } from "./controls.js";

const MONEY_FACTS = ["amount", "min", "max", "step"];

/** An error of the page's own, which is worded as `t(key, facts)` each time that it is drawn. */
export const ownError = (key, pointer = "", facts = {}) => ({ key, pointer, facts });

function amountFault({ given, readings }) {
  const { number, amount } = readAmount(given);
  if (given?.trim() === "") return "noAmount";
  if (readings) return "error.twoReadings";
  if (number === undefined) return "error.notAmount";
  if (number <= 0) return "error.notAboveZero";
  if (number > LARGEST_AMOUNT) return "error.tooLarge";
  return amount ? "error.otherCurrency" : "error.decimals";
}

function buyFault({ setting, facts }) {
  if (setting === "stake_step") return "error.stake_step";
  return facts.min === facts.max ? "error.onePrice" : "error.price";
}

function shootFault({ setting, facts, doubt }) {
  if (doubt) return null;
  if (setting) return "error.stake_step";
  return facts.max ? "error.noRoom" : "error.noKitty";
}

// The key of the page's own text, for errors that the API words for a program or for table text.
// An error without a key is shown in the API's words.
const KEY_OF = {
  invalid_amount: ({ facts }) => amountFault(facts),
  missing_field: ({ pointer }) => (pointer.endsWith("/stake") ? "noStake" : "noHand"),
  stake_outside_limits: ({ setting }) => `error.${setting}`,
  buy_outside_limits: buyFault,
  shoot_outside_limits: shootFault,
  unknown_field: () => "error.unknownRule",
  too_large: () => "error.tooMuch",
  too_many: ({ setting }) => !setting && "error.tooMuch",
};

const keyOf = (error) => error.key ?? KEY_OF[error.code]?.({ facts: {}, ...error });

function sentence(error, currency) {
  const key = keyOf(error);
  const { facts = {} } = error;
  if (!key) return error.text ?? error.detail;
  const [first, second] = facts.readings ?? [];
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

function wayToSetting({ setting }, changeRule) {
  const { title } = (setting && settingNamed(setting)) ?? {};
  if (!title || changeRule === null) return null;
  const label = t("toSetting", { title });
  if (!changeRule) return [" ", h("a", { href: `#rules=${setting}` }, label)];
  return [" ", button(null, label, () => changeRule(setting), { class: "link" })];
}

/**
 * `controlOf` gives the id of the control that a pointer means, or nothing for a general error.
 * An error that is shown away from its seat may say `whose` it is, and one of the page's own may
 * draw an `offer` to mend it. One that names a setting leads to the house rules, or calls
 * `changeRule` where other rules apply. With null it leads nowhere.
 */
export function placeErrors(all = [], controlOf = () => "", { currency, changeRule } = {}) {
  const errors = all.filter((error) => keyOf(error) || error.language === language());
  const of = (id) => errors.filter(({ pointer }) => (controlOf(pointer) || "") === id);
  const line = (error) =>
    h(
      "p",
      {},
      error.whose && `${error.whose}: `,
      sentence(error, currency),
      wayToSetting(error, changeRule),
      error.offer?.(),
    );
  return {
    count: errors.length,
    of,
    /** The attributes for that control. */
    on: (id) => of(id).length > 0 && { "aria-invalid": "true", "aria-describedby": `${id}-error` },
    /** The messages to draw beside it. Without an id, the general ones. */
    beside: (id = "") =>
      of(id).length > 0 &&
      h(
        "div",
        { id: `${id || "general"}-error`, class: "error", role: "alert", tabindex: -1 },
        of(id).map(line),
      ),
  };
}
