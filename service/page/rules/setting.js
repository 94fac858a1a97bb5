// The control for one setting, and a dialog that changes it for deals with rules of their own.

import { h } from "../dom.js";
import { unreadable } from "../evening/currency.js";
import { answerTo } from "../state/answers.js";
import { ask } from "../state/api.js";
import { isBusy, oneAtATime, tab } from "../state/store.js";
import { decimal, t, typed } from "../texts.js";
import {
  amountField,
  aside,
  checkbox,
  form,
  option,
  selectField,
  submitButton,
  waitingLine,
} from "../ui/controls.js";
import { closeDialog, openDialog, setDialog } from "../ui/dialog.js";
import { placeErrors } from "../ui/errors.js";
import { offerUndo } from "../ui/undo.js";
import { presetValue, settingNamed, valueIn } from "./catalogue.js";
import { house } from "./house.js";

const RATIOS = new Map([
  [1.2, "6:5"],
  [1.5, "3:2"],
  [2.5, "5:2"],
]);

/** Rules list only what differs from their preset. */
export function withSetting(rules, name, value) {
  const changed = { ...rules, [name]: value };
  if (value === "" || value === presetValue(rules.preset, name)) delete changed[name];
  return changed;
}

function control({ name, type, title, text, choices, minimum, maximum }, rules, choose, errors) {
  const id = `setting-${name}`;
  const value = valueIn(rules, name);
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
  if (type === "integer" || type === "number") {
    const whole = Array.from({ length: maximum - minimum + 1 }, (_, n) => minimum + n);
    const others = type === "number" ? [...RATIOS.keys(), Number(value) || minimum] : [];
    const numbers = [...new Set([...whole, ...others])].sort((one, other) => one - other);
    const options = numbers.map((number) => [
      String(number),
      RATIOS.get(number) ?? decimal(number),
    ]);
    return [selectField(id, title, String(value), options, (n) => choose(Number(n))), aside(text)];
  }
  const usual = presetValue(rules.preset, name) ?? minimum;
  const placeholder = usual === maximum ? t("noLimit") : typed(usual);
  const chosen = String(rules[name] ?? "");
  return [amountField(id, title, chosen, choose, { placeholder, ...errors.on(id) }), aside(text)];
}

export const settingRow = (setting, rules, choose, errors, note) =>
  h(
    "div",
    { key: setting.name, class: "setting" },
    control(setting, rules, choose, errors),
    note,
    errors.beside(`setting-${setting.name}`),
  );

/** What can be checked without the referee. */
const typedWrong = (name, rules) =>
  settingNamed(name).type === "amount" && name in rules
    ? unreadable([{ typed: String(rules[name]), pointer: `/${name}` }])
    : [];

function changeHouseRule(name, value) {
  const changed = withSetting(house.value, name, value);
  const wayBack = house.change((rules) => (delete rules[name], Object.assign(rules, changed)));
  offerUndo(wayBack, "houseRuleChanged");
}

/** `apply(value)` changes the deals, and `about` is the key of the text that says which. */
export function openSetting(name, rules, about, apply) {
  const content = ({ value, alsoHouse }) => {
    const changed = withSetting(rules, name, value);
    const request = { query: changed };
    const { errors: told, answer, overdue } = answerTo("setting", "rules", request);
    const refused = told ?? (overdue ? typedWrong(name, changed) : []);
    const errors = placeErrors(refused, () => `setting-${name}`, { changeRule: null });
    const save = async () => {
      const { dialog } = tab;
      if (refused.length) return;
      const accepted = answer || overdue || (await ask("rules", request)).answer;
      if (!accepted) return;
      if (tab.dialog !== dialog) return; // it was closed, or typed in, meanwhile
      if (alsoHouse) changeHouseRule(name, value);
      await apply(value);
      if (tab.dialog?.content === content) closeDialog();
    };
    return {
      title: t("changeRule"),
      body: form(
        () => oneAtATime("setting", save),
        h("p", {}, t(about)),
        settingRow(settingNamed(name), changed, (next) => setDialog({ value: next }), errors),
        checkbox("also-house", t("alsoHouse"), alsoHouse, (next) => setDialog({ alsoHouse: next })),
        submitButton("save-setting", t("saveRule")),
        isBusy("setting") && waitingLine(),
      ),
    };
  };
  openDialog(content, { value: rules[name] ?? "", alsoHouse: false });
}
