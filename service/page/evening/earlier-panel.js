// The list of earlier evenings, and of whatever was set aside as unreadable.

import { h } from "../dom.js";
import { erase, read, write } from "../state/storage.js";
import { redraw, setAside } from "../state/store.js";
import { language, t } from "../texts.js";
import { askFirst } from "../ui/confirm.js";
import { aside, button, iconButton, panel, row } from "../ui/controls.js";
import { netLine, winnerFirst } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { currencyOf } from "./currency.js";
import { earlier, replaceEvening } from "./earlier.js";
import { download, exportEvening } from "./export.js";
import { askLedger } from "./ledger.js";
import { namesOf } from "./people.js";
import { countedDeals, winnings } from "./winnings.js";

const inWords = (time) => new Date(time).toLocaleDateString(language(), { dateStyle: "medium" });

const countedIn = new WeakMap(); // each evening's counted deals, or null if it has no sums

/** The ledger is asked about one evening at a time, as a phone may hold very many. */
function addUp(evenings) {
  for (const evening of evenings.filter((each) => !countedIn.has(each))) {
    const outcome = askLedger(evening, "earlier");
    if (outcome.pending || outcome.offline) return;
    countedIn.set(evening, outcome.answer ? countedDeals(evening, outcome) : null);
  }
}

/** `about` is a plain text, which is shown unless there is `more` to show in its place. */
function entry(id, { title, about, more }, remove, ...actions) {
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
    more ?? aside(about),
    row(actions),
  );
}

function eveningEntry(evening, index) {
  const count = evening.deals.length;
  const deals = t(count ? "dealCount" : "noDealCount", { count });
  const title = evening.date ? `${inWords(`${evening.date}T12:00`)}: ${deals}` : deals;
  const names = namesOf(evening).map(([, name]) => name);
  const counted = countedIn.get(evening);
  const more = counted && netLine(winnerFirst(winnings(evening, counted)), currencyOf(evening));
  const remove = () =>
    offerUndo(
      earlier.change(({ evenings }) => evenings.splice(index, 1)),
      "eveningDeleted",
    );
  return entry(
    `earlier-${index}`,
    { title, about: names.join(", "), more },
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
    {
      title: t("unread", { date: inWords(Number(key.split(".").at(-1))) }),
      about: t("unreadAbout"),
    },
    remove,
    button(`export-unread-${index}`, t("exportThis"), () => download(key, text)),
  );
}

export function earlierPanel() {
  addUp(earlier.value.evenings);
  const entries = [...earlier.value.evenings.map(eveningEntry), ...setAside().map(unreadEntry)];
  return (
    entries.length > 0 &&
    panel("earlier", t("earlierEvenings"), h("ul", { class: "entries" }, entries))
  );
}
