// Handing a link or a text to other apps.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { aside } from "./controls.js";
import { openDialog, setDialog } from "./dialog.js";

/** Takes `{url}` or `{text}`. Without the phone's own share sheet, it is copied and shown. */
export async function share(shared) {
  try {
    return await navigator.share(shared);
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  const value = shared.url ?? shared.text;
  const onfocus = (event) => event.target.select();
  const box = { id: "shared", readonly: true, rows: 8, value, onfocus };
  openDialog(({ copied }) => ({
    title: t("share"),
    body: [
      h("textarea", { ...box, "aria-labelledby": "dialog-title" }),
      h("div", { role: "status" }, aside(t(copied ? "copied" : "copyByHand"))),
    ],
  }));
  navigator.clipboard?.writeText(value).then(
    () => setDialog({ copied: true }),
    () => {},
  );
}
