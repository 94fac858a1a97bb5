// The control for one setting, and a dialog that changes it for deals with rules of their own.

import { readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { answerTo } from "../state/answers.js";
import { ask } from "../state/api.js";
import { isBusy, oneAtATime, tab } from "../state/store.js";
import { SPOKEN_FRACTIONS, money, payout, t, typed } from "../texts.js";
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
import { presetValue, settingNamed, valueIn, withSetting } from "./catalogue.js";
import { house, replaceHouseRules } from "./house.js";
import { typedWrong } from "./typed.js";

function control(setting, rules, choose, errors, done) {
  const { name, type, title, text, choices, minimum, maximum } = setting;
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
    const others = type === "number" ? [...SPOKEN_FRACTIONS, Number(value) || minimum] : [];
    const numbers = [...new Set([...whole, ...others])].sort((one, other) => one - other);
    const options = numbers.map((number) => [
      String(number),
      type === "number" ? payout(number) : String(number),
    ]);
    return [selectField(id, title, String(value), options, (n) => choose(Number(n))), aside(text)];
  }
  const usual = presetValue(rules.preset, name) ?? minimum;
  const isOpen = usual === maximum || usual === minimum;
  const placeholder = isOpen ? t(name === "stake_step" ? "anyAmount" : "noLimit") : typed(usual);
  const chosen = rules[name] ?? "";
  const shown = typeof chosen === "number" ? typed(chosen) : chosen;
  const attributes = {
    placeholder,
    onkeydown: ({ key }) => key === "Enter" && done?.(),
    // A field keeps the focus while another app or tab is in front, and may then be half typed.
    onblur: ({ target }) => target !== document.activeElement && done?.(),
    ...errors.on(id),
  };
  return [amountField(id, title, shown, choose, attributes), aside(text)];
}

/** `choose` is called with each value, and for an amount with each key. `done` follows the last. */
export const settingRow = (setting, rules, { choose, done, errors, note }) =>
  h(
    "div",
    { key: setting.name, class: "setting" },
    control(setting, rules, choose, errors, done),
    note,
    errors.beside(`setting-${setting.name}`),
  );

function changeHouseRule(name, value) {
  const changed = withSetting(house.value, name, value);
  const wayBack = replaceHouseRules(changed);
  offerUndo(wayBack, "houseRuleChanged");
}

/** `apply(value)` changes the deals, and `about` is the key of the text that says which. */
export function openSetting(name, rules, about, apply) {
  const content = ({ value, alsoHouse }) => {
    const changed = withSetting(rules, name, value);
    const request = { query: changed };
    const { errors: told, answer, overdue } = answerTo("setting", "rules", request);
    const isAmount = settingNamed(name).type === "amount";
    const refused = told ?? (overdue && isAmount ? typedWrong(changed, [name]) : []);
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
    const choose = (next) => setDialog({ value: next });
    const amount = isAmount && readAmount(value).amount;
    const label = amount ? t("saveRuleAs", { amount: money(amount) }) : t("saveRule");
    return {
      title: t("changeRule"),
      body: form(
        () => oneAtATime("setting", save),
        h("p", {}, t(about)),
        settingRow(settingNamed(name), changed, { choose, errors }),
        checkbox("also-house", t("alsoHouse"), alsoHouse, (next) => setDialog({ alsoHouse: next })),
        submitButton("save-setting", label),
        isBusy("setting") && waitingLine(),
      ),
    };
  };
  openDialog(content, { value: rules[name] ?? "", alsoHouse: false });
}
