// The house rules agreed on this phone: a preset, and the settings that were changed.

import { object, same, text, values } from "../state/shape.js";
import { Slice } from "../state/store.js";

export const RULES = (rules) =>
  object({ preset: text })(rules) && values((each) => typeof each !== "object")(rules);

export const house = new Slice({
  key: "rules",
  version: 1,
  fits: RULES,
  fresh: () => ({ preset: "home" }),
});

/** An amount is a text as it was typed, or a number as the API echoed it. */
export const listed = (rules) => Object.entries(rules).map(String).sort();

export const sameRules = (one, other) => same(listed(one), listed(other));

/** Gives the way back. */
export const replaceHouseRules = (next) =>
  house.change((rules) => {
    for (const name of Object.keys(rules)) delete rules[name];
    Object.assign(rules, next);
  });
