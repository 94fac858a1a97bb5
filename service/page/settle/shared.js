// A table that came by link. It lives in the link, and leaves the phone's own table and rules alone.

import { address, goTo } from "../address.js";
import { h } from "../dom.js";
import { currencyOf, plainCounts } from "../evening/currency.js";
import { addDeal } from "../evening/deals.js";
import { changeEvening, eveningOf, isBlank, tonight, withHistory } from "../evening/evening.js";
import { letKittiesRunOn } from "../evening/kitty.js";
import { withNames, withPeople } from "../evening/named-tables.js";
import { nextTable } from "../evening/seating.js";
import { speakBy } from "../rules/catalogue.js";
import { openSetting, withSetting } from "../rules/setting.js";
import { rulesButton } from "../rules/sheet.js";
import { redraw } from "../state/store.js";
import { t } from "../texts.js";
import { connection, notice, screenTitle } from "../ui/controls.js";
import { offerUndo } from "../ui/undo.js";
import { linkTo, readLink } from "./link.js";
import { pinOldDeal } from "./misdeal.js";
import { currencyOfTable, seats } from "./seats.js";
import { amountsIn, withSeats } from "./table.js";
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
  const evening = { ...eveningOf(people, table), currency: link.currency };
  const change = (edit, rules = link.rules) => {
    const draft = structuredClone(evening);
    pinOldDeal(draft.table, link.rules);
    edit(draft.table, draft);
    const [before, after] = [
      location.href,
      linkTo(withNames(draft, draft.table), rules, draft.currency),
    ];
    show(after);
    return { possible: () => location.href === after, undo: () => show(before) };
  };
  const changeRule = (name) =>
    openSetting(name, link.rules, "ruleOfDeal", (value) =>
      change(() => {}, withSetting(link.rules, name, value)),
    );
  const currency = currencyOf(evening, amountsIn(table));
  return { evening, table, rules: link.rules, currency, change, changeRule, now: linkedTable };
}

const seatedIn = (evening, linked) => withPeople(evening, withNames(linked.evening, linked.table));

function add(linked, settlement, replace) {
  let number;
  const wayBack = changeEvening((evening) => {
    const takeSeats = isBlank(evening);
    const table = seatedIn(evening, linked);
    if (!currencyOf(evening)) evening.currency = linked.currency;
    if (replace) letKittiesRunOn(evening);
    number = addDeal(evening, table, linked.rules, replace);
    if (takeSeats) evening.table = nextTable(evening, table, settlement);
  });
  goTo("settle");
  offerUndo(wayBack, tonight.unsaved ? "addedUnsaved" : "addedShared", { number });
}

function joiningTheEvening(linked, settlement) {
  const evening = tonight.value;
  const [given, currency] = [linked.currency, currencyOf(evening)];
  if (given && currency && given !== currency) return notice(t("linkInOther", { given, currency }));
  // Seating adds people, and drawing must change nothing.
  const here = seatedIn({ ...evening, people: structuredClone(evening.people) }, linked);
  return [
    (currency ? !given : given && withHistory(evening).size > 0) &&
      notice(plainCounts(given || currency)),
    adding(here, linked.rules, (replace) => add(linked, settlement, replace)),
  ];
}

export function sharedScreen() {
  const editor = linkedTable();
  const back = h("a", { href: "#settle" }, t("ownTable"));
  if (!editor) return [screenTitle(t("sharedTitle")), notice(t("badLink"), " ", back)];
  speakBy(editor.rules);
  const outcome = askVerdict("shared", editor);
  return [
    screenTitle(t("sharedTitle")),
    rulesButton(() => editor.rules),
    notice(t("shared"), " ", back),
    seats(editor, outcome.placed, showOutcome),
    outcome.clashing && currencyOfTable(editor),
    outcome.placed.beside(),
    connection(outcome),
    verdict(editor, outcome, joiningTheEvening(editor, outcome.answer)),
  ];
}
