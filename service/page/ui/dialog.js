// The sheet that slides over a screen. Like a screen, it is drawn from the store.

import { h, render } from "../dom.js";
import { newId } from "../state/ids.js";
import { setTab, tab } from "../state/store.js";
import { t } from "../texts.js";
import { iconButton } from "./controls.js";

const dialog = document.querySelector("dialog");

let drawn;
let raised; // `{id, url}`, while the history is at the entry that a dialog added

/** `content` gives `{title, body}` each time, or nothing once its subject is gone. */
export function openDialog(content, fields = {}) {
  if (!history.state?.raised) {
    const id = newId();
    history.replaceState({ beneath: id }, "");
    history.pushState({ raised: id }, "");
  }
  setTab({ dialog: { content, fields } });
}

export const closeDialog = () => setTab({ dialog: null });

/** Keeps what is typed or chosen in the open dialog. `content` is called with it. */
export const setDialog = (changes) =>
  tab.dialog && setTab({ dialog: { ...tab.dialog, fields: { ...tab.dialog.fields, ...changes } } });

export function drawDialog() {
  raised = history.state?.raised && { id: history.state.raised, url: location.href };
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
      h(
        "h2",
        { id: "dialog-title", tabindex: -1, autofocus: true, "aria-live": "polite" },
        shown.title,
      ),
      iconButton("close", "×", t("close"), closeDialog),
    ),
    shown.body,
  );
  if (!dialog.open) dialog.showModal();
  if (drawn === tab.dialog.content) return;
  drawn = tab.dialog.content;
  dialog.querySelector("#dialog-title").focus();
  dialog.scrollTop = 0;
}

/** A dialog that was closed in another way leaves its entry, which Back then passes over. */
function goneBack({ state }) {
  if (!raised || state?.beneath !== raised.id) return;
  history.replaceState(state, "", raised.url); // a link's table may have been changed in the dialog
  raised = null;
  if (tab.dialog) closeDialog();
  else history.back();
}

export function letBackCloseDialogs() {
  addEventListener("popstate", goneBack);
  // `close` comes a frame after Escape, and a drawing in between would open the dialog again.
  dialog.addEventListener("cancel", (event) => event.target === dialog && closeDialog());
  dialog.addEventListener("close", () => dialog.open || closeDialog());
}
