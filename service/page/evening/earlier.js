// The evenings that have been put by. None leaves the phone until someone deletes it.

import { h } from "../dom.js";
import { house } from "../rules/house.js";
import { list, object } from "../state/shape.js";
import { Slice, redraw } from "../state/store.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { focusOn } from "../ui/focus.js";
import { offerUndo } from "../ui/undo.js";
import { EVENING, isBlank, tonight, wholeEvening } from "./evening.js";
import { exportButton } from "./export.js";

export const earlier = new Slice({
  key: "earlier",
  version: 1,
  fits: object({ evenings: list(EVENING) }),
  fresh: () => ({ evenings: [] }),
});

/** Release 1.1 kept one earlier evening, as `previous` inside the evening in play. */
const unnested = (evening) =>
  evening ? [{ ...evening, previous: undefined }, ...unnested(evening.previous)] : [];

// An import gives the table a new id, and is still the same evening.
const contentOf = ({ people, table, deals, debts, paid, rules, currency }) =>
  JSON.stringify([people, { ...table, id: null }, deals, debts, paid, rules, currency]);

/** Adds evenings to the top of the earlier ones, each once. Says whether they are stored. */
function putBy(evenings) {
  const all = [...evenings.filter((each) => !isBlank(each)), ...earlier.value.evenings];
  const once = [...new Map(all.map((each) => [contentOf(each), each])).values()];
  if (once.length === earlier.value.evenings.length) return !earlier.unsaved;
  return earlier.set({ evenings: once }) && !earlier.unsaved;
}

export function takeUpPrevious() {
  const { previous, ...evening } = tonight.value;
  if (previous && putBy(unnested(previous))) tonight.set(evening);
}

const askAboutRoom = (goOn) =>
  openDialog(() => ({
    title: t("noRoom"),
    body: [
      h("p", { class: "error", role: "alert" }, t("noRoomToKeep")),
      exportButton("export-unkept"),
      button("without-keeping", t("withoutKeeping"), () => {
        closeDialog();
        goOn();
      }),
    ],
  }));

/** The evening in play is stored among the earlier ones before `next` takes its place. */
export function replaceEvening(next, said, facts) {
  const changedElsewhere = [tonight, earlier].filter((slice) => slice.follow()).length > 0;
  if (changedElsewhere) return redraw();
  const slices = [tonight, house, earlier];
  const before = slices.map((slice) => slice.value);
  const { rules = house.value, previous, ...evening } = next;

  const replace = () => {
    if (!tonight.set(evening)) return;
    house.set(rules);
    const opened = [{ ...evening, rules }, next].map(contentOf);
    const { evenings } = earlier.value;
    earlier.set({ evenings: evenings.filter((each) => !opened.includes(contentOf(each))) });
    tonight.saveAgain(); // a full phone has room for it only now
    if (tonight.unsaved) earlier.set({ evenings });
    const after = slices.map((slice) => slice.value);
    const wayBack = {
      possible: () => slices.every((slice, index) => slice.value === after[index]),
      undo: () => slices.every((slice, index) => slice.set(before[index])),
    };
    offerUndo(wayBack, said, facts);
    focusOn("#title", "end");
  };

  const ending = [wholeEvening(), ...unnested(tonight.value.previous), ...unnested(previous)];
  if (putBy(ending) || !tonight.isStored) return replace();
  earlier.set(before.at(-1));
  askAboutRoom(replace);
}
