// The API's errors in the page's own words, each beside the control that it is about.

import { h } from "../dom.js";
import { settingNamed } from "../rules/catalogue.js";
import { t } from "../texts.js";

function worded({ code, pointer, text, setting }) {
  if (code === "missing_field") return t(pointer.endsWith("/stake") ? "noStake" : "noHand");
  const { title } = (setting && settingNamed(setting)) ?? {};
  return [text, title && [" ", h("a", { href: `#rules=${setting}` }, t("toSetting", { title }))]];
}

/**
 * `controlOf` gives the id of the control that a pointer means, or nothing for a general error.
 * An error that is shown away from its seat may say `whose` it is.
 */
export function placeErrors(errors = [], controlOf = () => "") {
  const of = (id) => errors.filter(({ pointer }) => (controlOf(pointer) || "") === id);
  return {
    count: errors.length,
    of,
    /** The attributes for that control. */
    on: (id) => of(id).length > 0 && { "aria-invalid": "true", "aria-describedby": `${id}-error` },
    /** The messages to draw beside it. Without an id, the general ones. */
    beside: (id = "") =>
      of(id).length > 0 &&
      h(
        "div",
        { id: `${id || "general"}-error`, class: "error", role: "alert", tabindex: -1 },
        of(id).map((error) => h("p", {}, error.whose && `${error.whose}: `, worded(error))),
      ),
  };
}

/** An error of the page's own. */
export const ownError = (text, pointer = "") => ({ pointer, text });
