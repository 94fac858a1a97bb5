// A box for a name, with its button and its errors.

import { h } from "../dom.js";
import { form, nameField } from "./controls.js";
import { placeErrors } from "./errors.js";

/** `submit` is the button beside the box, and anything `below` comes last in the form. */
export function nameForm(id, label, { name, errors }, typing, submitted, submit, ...below) {
  const placed = placeErrors(errors, () => id);
  const field = nameField(id, label, name, typing, placed.on(id));
  return form(submitted, h("div", { class: "entry" }, field, submit), placed.beside(id), below);
}
