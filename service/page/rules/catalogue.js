// The settings and presets that the API knows, so that a new setting needs nothing in the page.

import { readAmount } from "../amounts.js";
import { answerTo } from "../state/answers.js";
import { t, termsInUse, useTerms } from "../texts.js";

export const askCatalogue = () => answerTo("catalogue", "rules", {}, { keep: true });

function inTermsInUse() {
  const terms = termsInUse();
  if (terms === "pontoon") return null;
  return answerTo(`catalogue ${terms}`, "rules", { query: { terms } }, { keep: true }).answer;
}

/**
 * A table that plays with whole chips needs two settings, `stake_step` for what is put up and
 * `smallest_chip` for what a fraction wins. The page shows the first under a name for both.
 */
export const asShown = (setting) =>
  setting?.name === "stake_step"
    ? { ...setting, title: t("wholeChips"), text: t("wholeChipsAbout") }
    : setting;

export function settingNamed(name) {
  const { settings = [] } = inTermsInUse() ?? askCatalogue().answer ?? {};
  return asShown(settings.find((setting) => setting.name === name));
}

export const presetValue = (preset, name) => askCatalogue().answer?.presets[preset]?.[name];

export const valueIn = (rules, name) => rules[name] ?? presetValue(rules.preset, name);

/** Rules list only what differs from their preset. */
export function withSetting(rules, name, value) {
  const changed = { ...rules, [name]: value };
  if (value === "" || value === presetValue(rules.preset, name)) delete changed[name];
  return name === "stake_step" ? withSetting(changed, "smallest_chip", value) : changed;
}

/** Whether "Whole chips" already says all that `smallest_chip` would. */
export function roundsToWholeChips(rules) {
  const worth = (name) => readAmount(valueIn(rules, name)).amount;
  return worth("smallest_chip") === worth("stake_step");
}

/** What is drawn from here on is in the words of these rules. */
export const speakBy = (rules) => useTerms(valueIn(rules, "terms"));
