// The controls that every screen uses.

import { h } from "../dom.js";
import { retry } from "../state/answers.js";
import { t } from "../texts.js";

export const button = (id, label, onclick, attributes = {}) =>
  h("button", { id, type: "button", onclick, ...attributes }, label);

export const iconButton = (id, icon, label, onclick, attributes = {}) =>
  button(id, icon, onclick, { class: "icon", "aria-label": label, ...attributes });

export const toggle = (id, label, pressed, choose, attributes = {}) =>
  button(id, label, choose, { "aria-pressed": String(pressed), ...attributes });

export const submitButton = (id, label, attributes = {}) =>
  h("button", { id, type: "submit", class: "primary", ...attributes }, label);

/** Enter in one of its fields submits it. */
export function form(submitted, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submitted();
  };
  return h("form", { onsubmit }, children);
}

export const row = (...children) => h("div", { class: "row" }, children);

/** The part of a screen that main.js keeps in reach, above the bar of screens. */
export const actionBar = (...children) => h("div", { id: "action-bar" }, children);

export const aside = (...children) => h("p", { class: "aside" }, children);

export const notice = (...children) => h("p", { class: "notice" }, children);

export const panel = (id, title, ...children) =>
  h("section", { class: "panel", id }, h("h2", { tabindex: -1 }, title), children);

/** It takes the focus when its screen is shown. */
export const screenTitle = (text) => h("h1", { id: "title", tabindex: -1 }, text);

/** A checkbox or a radio button, by its attributes. */
export const option = (input, label) => h("label", { class: "option" }, h("input", input), label);

export function checkbox(id, label, checked, changed, attributes = {}) {
  const onchange = (event) => changed(event.target.checked);
  return option({ id, type: "checkbox", checked, onchange, ...attributes }, label);
}

export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

export function textField(id, label, value, changed, attributes = {}) {
  const oninput = (event) => changed(event.target.value);
  return field(label, h("input", { id, value, oninput, autocomplete: "off", ...attributes }));
}

// What is pasted may hold tabs and marks of direction, which the API takes in no name.
const CONTROL_CHARACTERS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export const nameField = (id, label, value, changed, attributes = {}) =>
  textField(id, label, value, (name) => changed(name.replace(CONTROL_CHARACTERS, " ")), {
    maxlength: 40,
    autocapitalize: "words",
    ...attributes,
  });

export const amountField = (id, label, value, changed, attributes = {}) =>
  textField(id, label, value, changed, { inputmode: "decimal", ...attributes });

/** `choices` are pairs of a value and its text. */
export function selectField(id, label, value, choices, changed, attributes = {}) {
  const onchange = (event) => changed(event.target.value);
  const options = choices.map(([each, text]) => h("option", { key: each, value: each }, text));
  return field(label, h("select", { id, value, onchange, ...attributes }, options));
}

export const waitingLine = () => h("p", { class: "waiting", role: "status" }, t("waiting"));

/** Says why an outcome of `answerTo` has no answer yet, if it has none. */
export function connection({ pending, offline }, text = t("offline")) {
  if (!offline) return pending && waitingLine();
  return h(
    "div",
    { class: "notice offline" },
    h("p", { role: "alert" }, text),
    button("retry", t("retry"), retry, { "aria-busy": String(pending) }),
  );
}
