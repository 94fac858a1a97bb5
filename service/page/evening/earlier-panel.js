// The list of earlier evenings, and of whatever was set aside as unreadable.

import { h } from "../dom.js";
import { erase, read, write } from "../state/storage.js";
import { redraw, setAside } from "../state/store.js";
import { language, t } from "../texts.js";
import { askFirst } from "../ui/confirm.js";
import { aside, button, iconButton, panel, row } from "../ui/controls.js";
import { offerUndo } from "../ui/undo.js";
import { earlier, replaceEvening } from "./earlier.js";
import { download, exportEvening } from "./export.js";
import { namesOf } from "./people.js";

const inWords = (time) => new Date(time).toLocaleDateString(language(), { dateStyle: "medium" });

function entry(id, title, about, remove, ...actions) {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "line" },
      h("b", {}, title),
      iconButton(`delete-${id}`, "×", t("deleteThis", { what: title }), () =>
        askFirst(earlier, "deleteForGood", `${title}. ${about}`, remove),
      ),
    ),
    aside(about),
    row(actions),
  );
}

function eveningEntry(evening, index) {
  const count = evening.deals.length;
  const deals = t(count ? "dealCount" : "noDealCount", { count });
  const title = evening.date ? `${inWords(`${evening.date}T12:00`)}: ${deals}` : deals;
  const names = namesOf(evening).map(([, name]) => name);
  const remove = () =>
    offerUndo(
      earlier.change(({ evenings }) => evenings.splice(index, 1)),
      "eveningDeleted",
    );
  return entry(
    `earlier-${index}`,
    title,
    names.join(", "),
    remove,
    button(`open-earlier-${index}`, t("open"), () => replaceEvening(evening, "eveningOpened")),
    button(`export-earlier-${index}`, t("exportThis"), () => exportEvening(evening)),
  );
}

function unreadEntry({ key, text, at }, index) {
  const remove = () => {
    erase(at);
    const wayBack = {
      possible: () => read(at) === null,
      undo: () => {
        write(at, text);
        redraw();
      },
    };
    offerUndo(wayBack, "unreadDeleted");
  };
  return entry(
    `unread-${index}`,
    t("unread", { date: inWords(Number(key.split(".").at(-1))) }),
    t("unreadAbout"),
    remove,
    button(`export-unread-${index}`, t("exportThis"), () => download(key, text)),
  );
}

export function earlierPanel() {
  const entries = [...earlier.value.evenings.map(eveningEntry), ...setAside().map(unreadEntry)];
  return (
    entries.length > 0 &&
    panel("earlier", t("earlierEvenings"), h("ul", { class: "entries" }, entries))
  );
}
