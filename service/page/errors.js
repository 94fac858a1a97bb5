// Puts each error beside the field that its pointer names.

import { h } from "./dom.js";
import { t } from "./texts.js";

/** Uses the closest `data-pointer`; every screen has an empty one for the rest. */
export function showErrors(container, errors) {
  const anchors = [...container.querySelectorAll("[data-pointer]")].sort(
    (a, b) => b.dataset.pointer.length - a.dataset.pointer.length,
  );
  return errors.map((error, index) => {
    const anchor = anchors.find((each) =>
      `${error.pointer}/`.startsWith(`${each.dataset.pointer}/`),
    );
    const text = error.code === "missing_field" ? t("missing") : error.detail;
    const note = h("p", { id: `error-${index}`, class: "error", role: "alert" }, text);
    anchor.append(note);
    const control = anchor.dataset.pointer && anchor.querySelector("input, select, button");
    if (control) {
      control.setAttribute("aria-invalid", "true");
      control.setAttribute("aria-describedby", note.id);
    }
    return control || note;
  });
}
