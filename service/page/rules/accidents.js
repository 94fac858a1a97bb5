// What to do when something goes wrong at the table, as /rules words it for these rules.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { button, connection } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { errorsAlone } from "../ui/errors.js";
import { askRules } from "./sheet.js";

const ruling = ({ id, title, text }) =>
  h("details", { key: id }, h("summary", { id: `accident-${id}` }, title), h("p", {}, text));

function accidents(rules) {
  const outcome = askRules(rules);
  return {
    title: t("whatHappened"),
    body: [
      errorsAlone(outcome.errors),
      connection(outcome, t("sheetOffline")),
      // An answer that an earlier release kept has no accidents.
      h("div", {}, outcome.answer?.accidents?.map(ruling)),
    ],
  };
}

export const accidentsButton = (rules, attributes) =>
  button("accidents", t("accidents"), () => openDialog(() => accidents(rules())), attributes);
