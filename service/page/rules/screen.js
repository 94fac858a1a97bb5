// The House rules screen. Its controls are built from /rules.

import { h } from "../dom.js";
import { answerTo } from "../state/answers.js";
import { percent, t, typed } from "../texts.js";
import {
  amountField,
  aside,
  button,
  checkbox,
  connection,
  option,
  panel,
  row,
  screenTitle,
  selectField,
} from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { offerUndo } from "../ui/undo.js";
import { askCatalogue, presetValue, valueIn } from "./catalogue.js";
import { house } from "./house.js";
import { howToPlayButton } from "./how-to-play.js";
import { askRules, showSheet } from "./sheet.js";

const agreed = () => house.value;

function set(name, value) {
  house.change((rules) => {
    if (value === "" || value === presetValue(rules.preset, name)) delete rules[name];
    else rules[name] = value;
  });
}

function choosePreset(preset) {
  const wayBack = house.change((rules) => {
    Object.keys(rules).forEach((name) => delete rules[name]);
    rules.preset = preset;
  });
  offerUndo(wayBack, "presetChosen", { preset: t(`preset.${preset}`) });
}

function control({ name, type, title, text, choices, minimum, maximum }, errors) {
  const id = `setting-${name}`;
  const value = valueIn(agreed(), name);
  const choose = (next) => set(name, next);
  if (type === "boolean") return [checkbox(id, h("b", {}, title), value, choose), aside(text)];
  if (type === "choice") {
    const radio = (choice) => ({
      id: `${id}-${choice}`,
      type: "radio",
      name,
      checked: choice === value,
      onchange: () => choose(choice),
    });
    const options = choices.map((choice) => option(radio(choice.value), choice.text));
    return h("fieldset", {}, h("legend", {}, title), options);
  }
  if (type === "integer") {
    const numbers = Array.from({ length: maximum - minimum + 1 }, (_, n) => String(minimum + n));
    const options = numbers.map((number) => [number, number]);
    return [selectField(id, title, String(value), options, (n) => choose(Number(n))), aside(text)];
  }
  const usual = presetValue(agreed().preset, name) ?? minimum;
  const placeholder = usual === maximum ? t("noLimit") : typed(usual);
  const chosen = String(agreed()[name] ?? "");
  return [amountField(id, title, chosen, choose, { placeholder, ...errors.on(id) }), aside(text)];
}

const controls = (settings, errors) =>
  settings.map((setting) =>
    h(
      "div",
      { key: setting.name, class: "setting" },
      control(setting, errors),
      errors.beside(`setting-${setting.name}`),
    ),
  );

function section({ id, title }, settings, errors, linked) {
  const changed = settings.some(({ name }) => name in agreed());
  const open = settings.some(({ name }) => name === linked);
  return h(
    "details",
    { key: id, open },
    h(
      "summary",
      { id: `section-${id}` },
      title,
      changed && h("span", { class: "badge" }, t("changed")),
    ),
    controls(settings, errors),
  );
}

function edge(odds) {
  const share = odds.answer?.banker_edge;
  const figure = odds.answer && h("b", {}, percent(Math.abs(share), 2));
  const side = odds.answer && t(share > 0 ? "bankerAhead" : "playerAhead");
  return h(
    "section",
    { class: "felt edge" },
    h("h2", {}, t("edge")),
    h(
      "p",
      { id: "edge", role: "status" },
      figure || h("b", {}, odds.pending && !odds.offline ? "…" : "–"),
      " ",
      side || (odds.offline && t("needsConnection")),
    ),
  );
}

const presets = (names) =>
  h(
    "div",
    { class: "row wrapping", role: "group", "aria-label": t("preset") },
    names.map((preset) =>
      button(`preset-${preset}`, t(`preset.${preset}`), () => choosePreset(preset), {
        "aria-pressed": String(preset === agreed().preset),
      }),
    ),
  );

/** While new rules are being checked, an error stays unless its own setting has changed. */
function standingErrors({ errors, earlier }) {
  const unchanged = ({ pointer }) =>
    earlier.about.query[pointer.slice(1)] === agreed()[pointer.slice(1)];
  return errors ?? earlier?.errors?.filter(unchanged);
}

/** `linked` names a setting that an error elsewhere has sent the user to. */
export function rulesScreen(linked) {
  const catalogue = askCatalogue();
  if (!catalogue.answer) return [screenTitle(t("rulesTitle")), connection(catalogue)];

  const checked = askRules(agreed());
  const odds = answerTo("odds", "odds", { query: agreed() });
  const settings = (checked.answer ?? checked.earlier?.answer ?? catalogue.answer).settings.filter(
    ({ name, applies }) => applies || name in agreed() || name === linked,
  );
  const errors = placeErrors(standingErrors(checked), (pointer) => {
    const setting = settings.find(({ name }) => pointer === `/${name}`);
    return setting && `setting-${setting.name}`;
  });
  const basic = settings.filter((each) => each.basic);
  const under = ({ id }) => settings.filter((each) => each.rule === id && !each.basic);
  return [
    screenTitle(t("rulesTitle")),
    row(
      button("rule-sheet", t("ruleSheet"), () => showSheet(agreed)),
      howToPlayButton(agreed),
    ),
    h("h3", {}, t("preset")),
    presets(Object.keys(catalogue.answer.presets)),
    edge(odds),
    errors.beside(),
    panel("basic", t("agreeFirst"), controls(basic, errors)),
    panel(
      "more",
      t("moreRules"),
      catalogue.answer.sections
        .filter((each) => under(each).length)
        .map((each) => section(each, under(each), errors, linked)),
    ),
    odds.answer && aside(h("b", {}, `${t("edgeAssumes")}: `), odds.answer.assumes),
    aside(h("a", { href: "docs" }, t("api"))),
  ];
}
