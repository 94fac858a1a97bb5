// Putting a deal that came by link into the phone's own evening, without changing other money.

import { goTo } from "../address.js";
import { h } from "../dom.js";
import { currencyOf, offerToReprice, plainCounts, wouldReprice } from "../evening/currency.js";
import { addDeal } from "../evening/deals.js";
import {
  changeEvening,
  dealNumberOf,
  dealOf,
  isBlank,
  tonight,
  withHistory,
} from "../evening/evening.js";
import { carriedKitty, keepKitty, letKittiesRunOn, soundStart } from "../evening/kitty.js";
import { withNames, withPeople } from "../evening/named-tables.js";
import { nameOf, personOf } from "../evening/people.js";
import { nextTable } from "../evening/seating.js";
import { valueIn } from "../rules/catalogue.js";
import { house } from "../rules/house.js";
import { setTab, tab } from "../state/store.js";
import { t } from "../texts.js";
import { button, notice, row, waitingLine } from "../ui/controls.js";
import { offerUndo } from "../ui/undo.js";
import { adding } from "./adding.js";
import { amountsIn, seated } from "./table.js";

const seatedIn = (evening, linked) => withPeople(evening, withNames(linked.evening, linked.table));

/** A sign that is typed on the table counts too, unless it would reprice the evening. */
const currencyHere = (evening) =>
  wouldReprice(evening) ? "" : currencyOf(evening, amountsIn(evening.table));

function add(linked, settlement, replace) {
  const carried = carriedKitty(tonight.value, tonight.value.table, house.value);
  let number;
  const wayBack = changeEvening((evening) => {
    const takeSeats = isBlank(evening);
    const dealsBefore = evening.deals.length;
    const table = seatedIn(evening, linked);
    if (!currencyOf(evening)) evening.currency = currencyHere(evening) || linked.currency;
    if (replace) letKittiesRunOn(evening);
    number = addDeal(evening, { table, rules: linked.rules }, replace);
    if (takeSeats) evening.table = nextTable(evening, table, settlement);
    else keepKitty(evening, carried, number > dealsBefore);
  });
  goTo("settle");
  offerUndo(wayBack, tonight.unsaved ? "addedUnsaved" : "addedShared", { number });
}

/**
 * Pairs of a newcomer's `name` and a `person` whom the evening's own telling of this deal has
 * instead. The sender may have renamed the one to the other. Those in the same seat come first.
 */
function possibleRenamings(evening, table, newcomers) {
  const before = seated(dealOf(evening, table.id)?.table ?? table);
  const gone = before.filter((id) => !seated(table).includes(id));
  const pairs = newcomers.flatMap(({ id, name }) =>
    gone.map((person) => ({
      name,
      person,
      key: JSON.stringify([table.id, name, person]),
      moved: seated(table).indexOf(id) !== before.indexOf(person),
    })),
  );
  return pairs
    .filter(({ name, key }) => name && !tab.toldApart?.includes(key))
    .sort((one, other) => one.moved - other.moved);
}

function askIfRenamed(evening, table, { name, person, key }) {
  const facts = { name, old: nameOf(evening, person), number: dealNumberOf(evening, table.id) };
  const rename = () => {
    const wayBack = changeEvening((draft) => (personOf(draft, person).name = name));
    offerUndo(wayBack, "renamed", { name: facts.old });
  };
  const tellApart = () => setTab({ toldApart: [...(tab.toldApart ?? []), key] });
  return h(
    "div",
    { id: "renamed", class: "notice offer" },
    h("p", {}, t("askIfRenamed", facts)),
    row(
      button("same-person", t("renameTo", facts), rename),
      button("other-person", t("someoneElse", facts), tellApart),
    ),
  );
}

/** The buttons that add the link's deal, or else what must be settled before it can be added. */
export function addingALink(linked, settlement) {
  const evening = tonight.value;
  const given = linked.currency;
  const currency = currencyHere(evening);
  if (given && currency && given !== currency) return notice(t("linkInOther", { given, currency }));
  if (given && !currency && wouldReprice(evening, amountsIn(evening.table))) {
    const question = h("p", {}, t("linkReprices", { currency: given }));
    return h("div", { class: "notice offer" }, question, offerToReprice(given));
  }
  const kittyIsUnknown = valueIn(house.value, "shoot") && soundStart(evening).pending;
  if (kittyIsUnknown) return waitingLine();

  // Seating adds people, and drawing must change nothing.
  const trial = { ...evening, people: structuredClone(evening.people) };
  const table = seatedIn(trial, linked);
  const newcomers = trial.people.filter(({ id }) => !personOf(evening, id));
  const [renaming] = possibleRenamings(evening, table, newcomers);
  if (renaming) return askIfRenamed(evening, table, renaming);
  const names = newcomers.map(({ id }) => nameOf(trial, id)).join(", ");
  return [
    currency && !given && notice(plainCounts(currency)),
    names &&
      withHistory(evening).size > 0 &&
      h("p", { id: "newcomers" }, t("newcomers", { names })),
    adding(table, linked.rules, (replace) => add(linked, settlement, replace)),
  ];
}
