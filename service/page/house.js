// The house rules chosen on this phone: a preset and the settings that were changed.

import { load, save } from "./store.js";
import { t } from "./texts.js";

export function checkedRules(rules) {
  const sound =
    typeof rules.preset === "string" &&
    Object.values(rules).every((each) => typeof each !== "object");
  if (!sound) throw new TypeError("Not house rules");
  return rules;
}

let rules = load("rules", { preset: "home" }, checkedRules);

export const houseRules = () => rules;

export function setHouseRules(next) {
  rules = next;
  save("rules", rules);
}

export const summary = ({ preset, ...settings }) =>
  [
    t(`preset.${preset}`),
    ...Object.entries(settings).map(([name, value]) => `${name}=${value}`),
  ].join(", ");
