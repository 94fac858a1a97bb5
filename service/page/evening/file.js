// An evening as a file, to keep or to move to another phone.

import { h } from "../dom.js";
import { versionOf } from "../settle/table.js";
import { unwrap, wrap } from "../state/storage.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { copyOf } from "./deals.js";
import { replaceEvening } from "./earlier.js";
import { EVENING, tablesOf, today, wholeEvening } from "./evening.js";

const DOWNLOAD_MS = 60000;

export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `pontoon-${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export const exportEvening = (evening) =>
  download(evening.date ?? today(), wrap(versionOf(tablesOf(evening)), evening));

export const exportButton = (id) => button(id, t("export"), () => exportEvening(wholeEvening()));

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
