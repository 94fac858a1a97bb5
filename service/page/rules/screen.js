// The House rules screen. Its controls are built from /rules.

import { address } from "../address.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { aside, button, connection, panel, screenTitle, toggle } from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { offerUndo } from "../ui/undo.js";
import { accidentsButton } from "./accidents.js";
import { asShown, askCatalogue, roundsToWholeChips, withSetting } from "./catalogue.js";
import { askEdges, edgeInWords, edgePanel, leftOutOfEdge } from "./edge.js";
import { house, replaceHouseRules } from "./house.js";
import { howToPlayButton } from "./how-to-play.js";
import { settingRow } from "./setting.js";
import { askRules, showSheet } from "./sheet.js";
import { strategyLink } from "./strategy.js";
import { dropTypedRules, saveTypedRules, typeRule, typedRuleErrors, typedRules } from "./typed.js";

// What tables argue over, in the order in which the screen begins with it.
const AGREED_FIRST = [
  "min_stake",
  "max_stake",
  "stake_step",
  "smallest_chip",
  "pontoon_pays",
  "five_card_trick_pays",
  "ties",
  "stick_minimum",
];

const agreed = () => house.value;

/** The rules as the controls show them, with any amount that is still being typed. */
const shown = () => ({ ...agreed(), ...typedRules() });

function startFrom(preset) {
  dropTypedRules();
  offerUndo(replaceHouseRules({ preset }), "presetChosen", { preset: t(`preset.${preset}`) });
}

/** Going Back takes the focus from a field too, but may leave it half typed. */
const done = () => address().screen === "rules" && saveTypedRules();

const controls = (settings, errors, edges) =>
  settings.map((setting) => {
    const { name, type } = setting;
    const choose = (value) =>
      type === "amount" ? typeRule(name, value) : house.set(withSetting(agreed(), name, value));
    const note = leftOutOfEdge(edges, name);
    return settingRow(setting, shown(), { choose, done, errors, note });
  });

/** A link or an error opens a section, but only the user shuts one. */
function section({ id, title }, settings, errors, edges, linked) {
  const changed = settings.some(({ name }) => name in agreed());
  const open =
    document.querySelector(`details[open] > #section-${id}`) !== null ||
    settings.some(({ name }) => name === linked || errors.on(`setting-${name}`));
  return h(
    "details",
    { key: id, open },
    h(
      "summary",
      { id: `section-${id}` },
      title,
      changed && h("span", { class: "badge" }, t("changed")),
    ),
    controls(settings, errors, edges),
  );
}

function presets(names) {
  const { preset: lit, ...changed } = shown();
  const key = (preset) =>
    toggle(`preset-${preset}`, t(`preset.${preset}`), preset === lit, () => {
      if (preset !== lit) startFrom(preset);
    });
  return [
    h(
      "div",
      { class: "row wrapping presets", role: "group", "aria-label": t("preset") },
      names.map(key),
    ),
    Object.keys(changed).length > 0 &&
      button("drop-changes", t("dropChanges"), () => startFrom(lit), { class: "link" }),
  ];
}

/** While new rules are being checked, an error stays unless its own setting has changed. */
function standingErrors({ errors, earlier }) {
  const unchanged = ({ pointer }) =>
    earlier.about.query[pointer.slice(1)] === agreed()[pointer.slice(1)];
  const standing = errors ?? earlier?.errors?.filter(unchanged) ?? [];
  return standing.filter(({ pointer }) => !(pointer.slice(1) in typedRules()));
}

const isBeingTyped = ({ name, type }) =>
  type === "amount" && document.activeElement?.id === `setting-${name}`;

/** A choice has a button for each value, and the one that is chosen takes the focus. */
export function showSetting(name) {
  const escaped = CSS.escape(name);
  focusOn(`#setting-${escaped}, [name="${escaped}"]:checked`, "center");
}

/** `linked` names a setting that an error elsewhere has sent the user to. */
export function rulesScreen(linked) {
  const catalogue = askCatalogue();
  if (!catalogue.answer) return [screenTitle(t("rulesTitle")), connection(catalogue)];

  const checked = askRules(agreed());
  const edges = askEdges(agreed());
  // Rules that are refused, or not yet answered, have the controls of their preset.
  const described =
    checked.answer ??
    checked.earlier?.answer ??
    askRules({ preset: agreed().preset }).answer ??
    catalogue.answer;
  const refusals = [...typedRuleErrors(), ...standingErrors(checked)];
  const isOffered = ({ name, applies, foreign }) =>
    name === "smallest_chip"
      ? applies && !roundsToWholeChips(agreed())
      : (applies && !foreign) || name in shown();
  const isWanted = (setting) =>
    setting.name === linked ||
    isBeingTyped(setting) ||
    setting.name in typedRules() ||
    refusals.some(({ pointer }) => pointer === `/${setting.name}`);
  const settings = described.settings.filter((it) => isOffered(it) || isWanted(it)).map(asShown);
  const controlOf = (pointer) => {
    const setting = settings.find(({ name }) => pointer === `/${name}`);
    return setting && `setting-${setting.name}`;
  };
  const errors = placeErrors(refusals, controlOf, { changeRule: null });
  const first = AGREED_FIRST.flatMap((name) => settings.find((each) => each.name === name) ?? []);
  const under = ({ id }) => settings.filter((each) => each.rule === id && !first.includes(each));
  // An error may lead to a setting whose section these rules do without.
  const apart = settings
    .filter(({ rule }) => !described.sections.some(({ id }) => id === rule))
    .map(({ rule, title }) => ({ id: rule, title }));
  return [
    screenTitle(t("rulesTitle")),
    h(
      "div",
      { class: "look-up" },
      button("rule-sheet", t("ruleSheet"), () => showSheet(agreed)),
      howToPlayButton(agreed),
      accidentsButton(agreed),
      strategyLink(),
    ),
    h("h2", { class: "minor" }, t("preset")),
    presets(Object.keys(catalogue.answer.presets)),
    edgePanel(edges),
    errors.beside(),
    panel("basic", t("agreeFirst"), controls(first, errors, edges)),
    panel(
      "more",
      t("moreRules"),
      [...described.sections, ...apart]
        .filter((each) => under(each).length)
        .map((each) => section(each, under(each), errors, edges, linked)),
    ),
    edgeInWords(edges),
    aside(h("a", { href: "docs" }, t("api"))),
  ];
}
