// The sheet that slides over a screen. Like a screen, it is drawn from the store.

import { h, render } from "../dom.js";
import { setTab, tab } from "../state/store.js";
import { t } from "../texts.js";
import { iconButton } from "./controls.js";

/** `content` gives `{title, body}` each time, or nothing once its subject is gone. */
export const openDialog = (content, fields = {}) => setTab({ dialog: { content, fields } });

export const closeDialog = () => setTab({ dialog: null });

/** Keeps what is typed or chosen in the open dialog. `content` is called with it. */
export const setDialog = (changes) =>
  tab.dialog && openDialog(tab.dialog.content, { ...tab.dialog.fields, ...changes });

export function drawDialog() {
  const dialog = document.querySelector("dialog");
  const shown = tab.dialog?.content(tab.dialog.fields);
  if (!shown) {
    tab.dialog = null;
    dialog.close();
    return render(dialog.firstElementChild);
  }
  render(
    dialog.firstElementChild,
    h(
      "div",
      { class: "line dialog-title" },
      h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, shown.title),
      iconButton("close", "×", t("close"), closeDialog),
    ),
    shown.body,
  );
  dialog.onclose = () => dialog.open || closeDialog();
  if (!dialog.open) dialog.showModal();
}
