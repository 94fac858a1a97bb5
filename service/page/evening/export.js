// Saves an evening as a file, to keep or to move to another phone.

import { versionOf } from "../settle/table.js";
import { wrap } from "../state/storage.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { tablesOf, today, wholeEvening } from "./evening.js";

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
