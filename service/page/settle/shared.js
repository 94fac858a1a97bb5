// A table that came by link. It lives in the link, and leaves the phone's own table and rules alone.

import { address } from "../address.js";
import { h } from "../dom.js";
import { currencyOf } from "../evening/currency.js";
import { eveningOf } from "../evening/evening.js";
import { withNames } from "../evening/named-tables.js";
import { speakBy, withSetting } from "../rules/catalogue.js";
import { openSetting } from "../rules/setting.js";
import { rulesButton } from "../rules/sheet.js";
import { redraw } from "../state/store.js";
import { t } from "../texts.js";
import { actionBar, connection, notice, screenTitle } from "../ui/controls.js";
import { addingALink } from "./adding-a-link.js";
import { linkTo, readLink } from "./link.js";
import { pinPlay } from "./misdeal.js";
import { currencyOfTable, joining, seats } from "./seats.js";
import { amountsIn, withSeats } from "./table.js";
import { askVerdict, showOutcome, verdict } from "./verdict.js";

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
    pinPlay({ ...link, table: draft.table });
    edit(draft.table, draft);
    const changed = { table: withNames(draft, draft.table), rules, currency: draft.currency };
    const before = location.href;
    const after = linkTo({ ...changed, waits: true });
    show(after);
    return { possible: () => location.href === after, undo: () => show(before) };
  };
  const changeRule = (name) =>
    openSetting(name, link.rules, "ruleOfDeal", (value) =>
      change(() => {}, withSetting(link.rules, name, value)),
    );
  const currency = currencyOf(evening, amountsIn(table));
  const { rules, waits } = link;
  const slot = "shared";
  return { slot, evening, table, rules, waits, currency, change, changeRule, now: linkedTable };
}

export function sharedScreen() {
  const editor = linkedTable();
  const back = h("a", { href: "#settle" }, t("ownTable"));
  if (!editor) return [screenTitle(t("sharedTitle")), notice(t("badLink"), " ", back)];
  speakBy(editor.rules);
  const outcome = askVerdict(editor);
  return [
    screenTitle(t("sharedTitle")),
    rulesButton(() => editor.rules),
    notice(t("shared"), " ", back),
    seats(editor, outcome, { finish: showOutcome }),
    joining(editor),
    outcome.clashing && currencyOfTable(editor),
    outcome.placed.beside(),
    connection(outcome),
    verdict(editor, outcome),
    outcome.answer && actionBar(addingALink(editor, outcome.answer)),
  ];
}
