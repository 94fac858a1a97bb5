// Opens an evening from a file that export.js made.

import { h } from "../dom.js";
import { unwrap } from "../state/storage.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { copyOf } from "./deals.js";
import { replaceEvening } from "./earlier.js";
import { EVENING } from "./evening.js";

async function importEvening({ target }) {
  const [file] = target.files;
  if (!file) return;
  const text = await file.text();
  const evening = unwrap(text, 2, EVENING) ?? unwrap(text, 3, EVENING);
  target.value = ""; // so that the same file can be chosen again
  if (evening) {
    const count = evening.deals.length;
    return replaceEvening({ ...evening, table: copyOf(evening.table) }, "imported", { count });
  }
  openDialog(() => ({
    title: t("import"),
    body: h("p", { class: "error", role: "alert" }, t("badFile", { name: file.name })),
  }));
}

export const importButton = () => [
  button("import", t("import"), () => document.querySelector("#file").click()),
  h("input", { id: "file", type: "file", accept: ".json", hidden: true, onchange: importEvening }),
];
