// The evening as a file, to keep or to move to another phone.

import { h } from "../dom.js";
import { unwrap, wrap } from "../state/storage.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { offerUndo } from "../ui/undo.js";
import { EVENING, EVENING_VERSION, replaceEvening, wholeEvening } from "./evening.js";

const DOWNLOAD_MS = 60000;

function exportEvening() {
  const text = wrap(EVENING_VERSION, wholeEvening());
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `pontoon-${new Date().toLocaleDateString("sv")}.json`; // Swedish writes 2026-12-31
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export const exportButton = (id) => button(id, t("export"), exportEvening);

async function importEvening({ target }) {
  const [file] = target.files;
  if (!file) return;
  const evening = unwrap(await file.text(), EVENING_VERSION, EVENING);
  target.value = ""; // so that the same file can be chosen again
  if (evening)
    return offerUndo(replaceEvening(evening), "imported", { count: evening.deals.length });
  openDialog(() => ({
    title: t("import"),
    body: h("p", { class: "error", role: "alert" }, t("badFile", { name: file.name })),
  }));
}

export const importButton = () => [
  button("import", t("import"), () => document.querySelector("#file").click()),
  h("input", { id: "file", type: "file", accept: ".json", hidden: true, onchange: importEvening }),
];
