// Saying which rules apply: in a line, and as a sheet to read out.

import { readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { answerTo } from "../state/answers.js";
import { money, payout, t } from "../texts.js";
import { button, connection } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { errorsAlone } from "../ui/errors.js";
import { roundsToWholeChips, settingNamed } from "./catalogue.js";
import { house, listed, sameRules } from "./house.js";

/** The house rules' sheet is kept for use offline. Other rules are few, and have a slot each. */
export function askRules(rules) {
  const keep = sameRules(rules, house.value);
  const request = { query: keep ? house.value : rules };
  return answerTo(keep ? "sheet" : `sheet ${listed(rules)}`, "rules", request, { keep });
}

/** A change is left out where the other rules give it no effect. */
function changesIn(rules) {
  const unsaid = roundsToWholeChips(rules) ? ["preset", "smallest_chip"] : ["preset"];
  const changes = Object.entries(rules).filter(([name]) => !unsaid.includes(name));
  const settings = (changes.length && askRules(rules).answer?.settings) || [];
  return changes.filter(([name]) => settings.find((each) => each.name === name)?.applies ?? true);
}

function valueInWords(type, value) {
  if (type === "boolean") return t(value ? "yes" : "no");
  if (type === "number" && typeof value === "number") return payout(value);
  const { amount, currency } = readAmount(value);
  return type === "amount" && amount !== undefined ? money(amount, currency) : value;
}

export const changesInWords = (rules) =>
  changesIn(rules).map(([name, value]) => {
    const { title = name, type, choices } = settingNamed(name) ?? {};
    const said = choices?.find((choice) => choice.value === value)?.text;
    return said ?? `${title}: ${valueInWords(type, value)}.`;
  });

export function rulesInWords(rules) {
  const count = changesIn(rules).length;
  return t(count ? "changedRules" : "presetRules", { preset: t(`preset.${rules.preset}`), count });
}

function sheet(rules) {
  const outcome = askRules(rules);
  const changes = changesInWords(rules).map((each) => h("li", {}, each));
  return {
    title: rulesInWords(rules),
    body: h(
      "div",
      { id: "sheet", class: "prose" },
      changes.length > 0 && h("ul", { id: "changes", class: "notice" }, changes),
      errorsAlone(outcome.errors),
      connection(outcome, t("sheetOffline")),
      outcome.answer?.sections.map(({ title, text }) => [h("h3", {}, title), h("p", {}, text)]),
    ),
  };
}

/** `rules` is a function, as they may change in another tab while the sheet is open. */
export const showSheet = (rules) => openDialog(() => sheet(rules()));

export const rulesButton = (rules) =>
  button("rules-in-use", rulesInWords(rules()), () => showSheet(rules), { class: "link" });
