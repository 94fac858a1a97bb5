// The House rules screen. Its controls are built from /rules, so a new setting needs nothing here.

import { ask, latestOnly } from "./api.js";
import { announce, button, field, h, option, redraw, screenTitle, textField } from "./dom.js";
import { showErrors } from "./errors.js";
import { houseRules, setHouseRules } from "./house.js";
import { percent, t, typed } from "./texts.js";

const openSections = new Set();

export function rulesScreen(root) {
  const [askRules, askOdds] = [latestOnly(), latestOnly()];
  let described = null; // the last answer from /rules
  let odds = null;
  let errors = [];

  async function refresh() {
    odds = null;
    askOdds.forget();
    const outcome = await askRules("rules", { query: houseRules() });
    if (!outcome) return;
    errors = outcome.errors ?? [];
    // Rules that are refused still need their controls, to be mended with.
    described = outcome.answer ?? described ?? (await ask("rules")).answer;
    draw();
    const edge = outcome.answer && (await askOdds("odds", { query: houseRules() }));
    if (!edge) return;
    [odds, errors] = [edge.answer, edge.errors ?? []];
    draw();
    if (odds) announce(edgeInWords().join(" "));
  }

  const presetValue = (name) => described.presets[houseRules().preset]?.[name];

  function set(name, value) {
    const { [name]: _, ...others } = houseRules();
    setHouseRules(
      value === presetValue(name) || value === "" ? others : { ...others, [name]: value },
    );
  }

  function control({ name, type, title, text, choices, minimum, maximum }) {
    const value = houseRules()[name] ?? presetValue(name);
    const choose = (next) => (set(name, next), refresh());
    const id = `setting-${name}`;
    const help = h("p", { class: "aside" }, text);
    if (type === "boolean") {
      return [
        option(
          {
            id,
            type: "checkbox",
            checked: value,
            onchange: (event) => choose(event.target.checked),
          },
          h("b", {}, title),
        ),
        help,
      ];
    }
    if (type === "choice") {
      const radio = (choice) => ({
        id: `${id}-${choice}`,
        type: "radio",
        name,
        checked: choice === value,
        onchange: () => choose(choice),
      });
      return h(
        "fieldset",
        {},
        h("legend", {}, title),
        choices.map((choice) => option(radio(choice.value), choice.text)),
      );
    }
    if (type === "integer") {
      const numbers = Array.from({ length: maximum - minimum + 1 }, (_, index) => minimum + index);
      const options = numbers.map((number) => h("option", { selected: number === value }, number));
      const select = h(
        "select",
        { id, onchange: (event) => choose(Number(event.target.value)) },
        options,
      );
      return [field(title, select), help];
    }
    const attributes = {
      inputmode: "decimal",
      placeholder: typed(presetValue(name)),
      onchange: refresh,
    };
    const chosen = houseRules()[name] ?? "";
    return [textField(id, title, chosen, (next) => set(name, next), attributes), help];
  }

  const controls = (settings) =>
    settings.map((setting) =>
      h("div", { class: "setting", "data-pointer": `/${setting.name}` }, control(setting)),
    );

  function section({ id, title, text }) {
    const settings = described.settings.filter(
      (each) => each.rule === id && each.applies && !each.basic,
    );
    const changed = settings.some(({ name }) => name in houseRules());
    const ontoggle = (event) =>
      event.target.open ? openSections.add(id) : openSections.delete(id);
    return h(
      "details",
      { open: openSections.has(id), ontoggle },
      h(
        "summary",
        { id: `section-${id}` },
        title,
        changed && h("span", { class: "badge" }, t("changed")),
      ),
      h("p", { class: "aside" }, text),
      controls(settings),
    );
  }

  const edgeInWords = () => [
    percent(Math.abs(odds.banker_edge), 2),
    t(odds.banker_edge > 0 ? "bankerAhead" : "playerAhead"),
  ];

  function edge() {
    const [figure, side] = odds ? edgeInWords() : ["…", ""];
    return h(
      "section",
      { class: "felt edge" },
      h("h2", {}, t("edge")),
      h("p", { id: "edge" }, h("b", {}, figure), " ", side),
    );
  }

  const presets = () =>
    h(
      "div",
      { class: "row", role: "group", "aria-label": t("preset") },
      Object.keys(described.presets).map((preset) =>
        button(
          `preset-${preset}`,
          t(`preset.${preset}`),
          () => (setHouseRules({ preset }), refresh()),
          {
            "aria-pressed": String(preset === houseRules().preset),
          },
        ),
      ),
    );

  function draw() {
    redraw(
      root,
      screenTitle(t("rulesTitle")),
      h("div", { "data-pointer": "" }),
      errors.some((error) => !error.pointer) && button("retry", t("retry"), refresh),
      described && [
        presets(),
        edge(),
        h(
          "section",
          { class: "panel" },
          h("h2", {}, t("agreeFirst")),
          controls(described.settings.filter((each) => each.basic)),
        ),
        h(
          "section",
          { class: "panel" },
          h("h2", {}, t("moreRules")),
          described.sections.map(section),
        ),
        odds && h("p", { class: "aside" }, h("b", {}, `${t("edge")}: `), odds.assumes),
      ],
      h("p", { class: "aside" }, h("a", { href: "docs" }, t("api"))),
    );
    showErrors(root, errors);
  }

  draw();
  refresh();
}
