// A table that came by link. It lives in the link, and leaves the phone's own table and rules alone.

import { address, goTo } from "../address.js";
import { h } from "../dom.js";
import { addDeal } from "../evening/deals.js";
import { changeEvening, eveningOf, tonight, withHistory } from "../evening/evening.js";
import { withNames, withPeople } from "../evening/named-tables.js";
import { nextTable } from "../evening/seating.js";
import { rulesButton } from "../rules/sheet.js";
import { redraw } from "../state/store.js";
import { t } from "../texts.js";
import { connection, notice, screenTitle } from "../ui/controls.js";
import { offerUndo } from "../ui/undo.js";
import { linkTo, readLink } from "./link.js";
import { pinOldDeal } from "./misdeal.js";
import { seats } from "./seats.js";
import { hasCards, withSeats } from "./table.js";
import { adding, askVerdict, showOutcome, verdict } from "./verdict.js";

function show(url) {
  history.replaceState(history.state, "", url);
  redraw();
}

/** The link's seats stand in an evening of their own. */
function linkedTable() {
  const link = readLink(address().detail);
  if (!link) return null;
  const people = [];
  const table = withSeats(link.table, ({ name, number }, place) => {
    people.push({ id: `seat-${place}`, name, number: number ?? place });
    return { person: `seat-${place}` };
  });
  const evening = eveningOf(people, table);
  const change = (edit) => {
    const draft = structuredClone(evening);
    pinOldDeal(draft.table, link.rules);
    edit(draft.table, draft);
    const [before, after] = [location.href, linkTo(withNames(draft, draft.table), link.rules)];
    show(after);
    return { possible: () => location.href === after, undo: () => show(before) };
  };
  return { evening, table, rules: link.rules, change, now: linkedTable };
}

const isUnused = (evening) =>
  !withHistory(evening).size &&
  !hasCards(evening.table) &&
  evening.people.every(({ name }) => !name);

const seatedIn = (evening, linked) => withPeople(evening, withNames(linked.evening, linked.table));

function add(linked, settlement, replace) {
  let number;
  const wayBack = changeEvening((evening) => {
    const takeSeats = isUnused(evening);
    const table = seatedIn(evening, linked);
    number = addDeal(evening, table, linked.rules, replace);
    if (takeSeats) evening.table = nextTable(evening, table, settlement);
  });
  goTo("settle");
  offerUndo(wayBack, tonight.unsaved ? "addedUnsaved" : "addedShared", { number });
}

export function sharedScreen() {
  const editor = linkedTable();
  const back = h("a", { href: "#settle" }, t("ownTable"));
  if (!editor) return [screenTitle(t("sharedTitle")), notice(t("badLink"), " ", back)];
  // Seating adds people, and drawing must change nothing.
  const here = seatedIn(
    { ...tonight.value, people: structuredClone(tonight.value.people) },
    editor,
  );
  const outcome = askVerdict("shared", editor);
  return [
    screenTitle(t("sharedTitle")),
    rulesButton(() => editor.rules),
    notice(t("shared"), " ", back),
    seats(editor, outcome.placed, showOutcome),
    outcome.placed.beside(),
    connection(outcome),
    verdict(
      editor,
      outcome,
      adding(here, editor.rules, (replace) => add(editor, outcome.answer, replace)),
    ),
  ];
}
