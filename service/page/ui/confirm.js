// Asking before money is deleted. Undo is not enough for that, as it goes with a reload.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { button, row } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";

/**
 * `question` is the key of the dialog's title, and `about` says what would go. The dialog closes by
 * itself if another tab changes the `slice`, as `remove` might then take something else.
 */
export function askFirst(slice, question, about, remove) {
  const askedOf = slice.value;
  const confirmed = () => {
    closeDialog();
    remove();
  };
  openDialog(
    () =>
      slice.value === askedOf && {
        title: t(question),
        body: [
          h("p", {}, about),
          row(
            button("keep", t("cancel"), closeDialog),
            button("confirm", t("delete"), confirmed, { class: "primary guarded" }),
          ),
        ],
      },
  );
}
