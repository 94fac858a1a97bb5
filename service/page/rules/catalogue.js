// The settings and presets that the API knows, so that a new setting needs nothing in the page.

import { answerTo } from "../state/answers.js";

export const askCatalogue = () => answerTo("catalogue", "rules", {}, { keep: true });

export const settingNamed = (name) =>
  askCatalogue().answer?.settings.find((setting) => setting.name === name);

export const presetValue = (preset, name) => askCatalogue().answer?.presets[preset]?.[name];

export const valueIn = (rules, name) => rules[name] ?? presetValue(rules.preset, name);
