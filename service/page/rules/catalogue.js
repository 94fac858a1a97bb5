// The settings and presets that the API knows, so that a new setting needs nothing in the page.

import { answerTo } from "../state/answers.js";
import { termsInUse, useTerms } from "../texts.js";

export const askCatalogue = () => answerTo("catalogue", "rules", {}, { keep: true });

function inTermsInUse() {
  const terms = termsInUse();
  if (terms === "pontoon") return null;
  return answerTo(`catalogue ${terms}`, "rules", { query: { terms } }, { keep: true }).answer;
}

export const settingNamed = (name) =>
  (inTermsInUse() ?? askCatalogue().answer)?.settings.find((setting) => setting.name === name);

export const presetValue = (preset, name) => askCatalogue().answer?.presets[preset]?.[name];

export const valueIn = (rules, name) => rules[name] ?? presetValue(rules.preset, name);

/** Rules list only what differs from their preset. */
export function withSetting(rules, name, value) {
  const changed = { ...rules, [name]: value };
  if (value === "" || value === presetValue(rules.preset, name)) delete changed[name];
  return changed;
}

/** What is drawn from here on is in the words of these rules. */
export const speakBy = (rules) => useTerms(valueIn(rules, "terms"));
