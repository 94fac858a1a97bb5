// The House rules screen. Its controls are built from /rules.

import { address } from "../address.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { aside, button, connection, panel, row, screenTitle } from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { offerUndo } from "../ui/undo.js";
import { askCatalogue, withSetting } from "./catalogue.js";
import { askEdges, edgeInWords, edgePanel, leftOutOfEdge } from "./edge.js";
import { house } from "./house.js";
import { howToPlayButton } from "./how-to-play.js";
import { settingRow } from "./setting.js";
import { askRules, showSheet } from "./sheet.js";
import { dropTypedRules, saveTypedRules, typeRule, typedRuleErrors, typedRules } from "./typed.js";

const agreed = () => house.value;

/** The rules as the controls show them, with any amount that is still being typed. */
const shown = () => ({ ...agreed(), ...typedRules() });

function startFrom(preset) {
  dropTypedRules();
  const wayBack = house.change((rules) => {
    Object.keys(rules).forEach((name) => delete rules[name]);
    rules.preset = preset;
  });
  offerUndo(wayBack, "presetChosen", { preset: t(`preset.${preset}`) });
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
    button(`preset-${preset}`, t(`preset.${preset}`), () => preset === lit || startFrom(preset), {
      "aria-pressed": String(preset === lit),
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
  const settings = described.settings.filter((setting) => {
    const { name, applies, foreign } = setting;
    return (applies && !foreign) || name in shown() || name === linked || isBeingTyped(setting);
  });
  const errors = placeErrors([...typedRuleErrors(), ...standingErrors(checked)], (pointer) => {
    const setting = settings.find(({ name }) => pointer === `/${name}`);
    return setting && `setting-${setting.name}`;
  });
  const basic = settings.filter((each) => each.basic);
  const under = ({ id }) => settings.filter((each) => each.rule === id && !each.basic);
  // An error may lead to a setting whose section these rules do without.
  const apart = settings
    .filter(({ rule }) => !described.sections.some(({ id }) => id === rule))
    .map(({ rule, title }) => ({ id: rule, title }));
  return [
    screenTitle(t("rulesTitle")),
    row(
      button("rule-sheet", t("ruleSheet"), () => showSheet(agreed)),
      howToPlayButton(agreed),
    ),
    h("h2", { class: "minor" }, t("preset")),
    presets(Object.keys(catalogue.answer.presets)),
    edgePanel(edges),
    errors.beside(),
    panel("basic", t("agreeFirst"), controls(basic, errors, edges)),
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
