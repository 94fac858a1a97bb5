// The Settle screen, with the table that is being played now.

import { h } from "../dom.js";
import { bankNotice } from "../evening/bank.js";
import { currencyOf } from "../evening/currency.js";
import { addDeal } from "../evening/deals.js";
import { changeEvening, tonight, withHistory } from "../evening/evening.js";
import { carriedKitty, carrying, letKittiesRunOn } from "../evening/kitty.js";
import { askLedger } from "../evening/ledger.js";
import { recognise } from "../evening/people.js";
import { nextTable } from "../evening/seating.js";
import { house } from "../rules/house.js";
import { howToPlayButton } from "../rules/how-to-play.js";
import { rulesButton } from "../rules/sheet.js";
import { retry } from "../state/answers.js";
import { t } from "../texts.js";
import { button, connection, notice, screenTitle } from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { offerUndo } from "../ui/undo.js";
import { pinPlay } from "./misdeal.js";
import { currencyOfTable, seats } from "./seats.js";
import { amountsIn, clearCards, hasCards } from "./table.js";
import { adding, askVerdict, showOutcome, verdict } from "./verdict.js";

function liveTable() {
  const evening = tonight.value;
  const rules = house.value;
  const { table } = evening;
  const change = (edit) =>
    changeEvening((draft) => {
      // A table that an earlier release left unsettled has not been paid, so it is a new deal.
      if (draft.table.asked) pinPlay({ table: draft.table, rules, waits: true });
      else draft.table.stands = "";
      edit(draft.table, draft);
    });
  return {
    evening,
    table,
    rules,
    waits: true,
    currency: currencyOf(evening, amountsIn(table)),
    carried: carriedKitty(evening, table, rules),
    change,
    now: liveTable,
  };
}

function settle() {
  liveTable().change((table) => (table.asked = true));
  retry();
  showOutcome();
}

function clear() {
  offerUndo(liveTable().change(clearCards), "cardsCleared");
  focusOn("#title", "end");
}

/** Without a settlement the deal waits in the evening until the referee can be reached. */
function add(settlement, replace) {
  const { carried, currency } = liveTable();
  let number;
  const wayBack = changeEvening((evening) => {
    recognise(evening, evening.table);
    if (!currencyOf(evening)) evening.currency = currency;
    if (replace) letKittiesRunOn(evening);
    const deal = { table: carrying(evening.table, carried), rules: house.value };
    number = addDeal(evening, settlement ? deal : { ...deal, waits: true }, replace);
    evening.table = nextTable(evening, evening.table, settlement);
  });
  const added = settlement ? "added" : "addedWaiting";
  offerUndo(wayBack, tonight.unsaved ? "addedUnsaved" : added, { number });
  focusOn("#title", "end");
}

export function settleScreen() {
  const editor = liveTable();
  const { evening, table } = editor;
  const outcome = table.asked ? askVerdict("verdict", editor) : { placed: placeErrors() };
  const errors = outcome.placed;
  const rules = () => house.value;
  return [
    h(
      "div",
      { class: "line" },
      screenTitle(t("settleTitle")),
      h("a", { href: "#people" }, t("seats")),
    ),
    h("div", { class: "line" }, rulesButton(rules), howToPlayButton(rules, { class: "link" })),
    askLedger(evening).errors &&
      notice(t("eveningRefused"), " ", h("a", { href: "#evening" }, t("toEvening"))),
    bankNotice(evening),
    seats(editor, errors, settle),
    (outcome.clashing || !withHistory(evening).size) && currencyOfTable(editor),
    errors.beside(),
    button("settle", t("settleNow"), settle, { class: outcome.answer ? "" : "primary" }),
    connection(outcome, t("settleOffline")),
    outcome.mayWait &&
      button("keep-for-later", t("keepForLater"), () => add(null), { class: "primary" }),
    verdict(
      editor,
      outcome,
      adding(table, editor.rules, (replace) => add(outcome.answer, replace)),
    ),
    hasCards(table) && button("clear", t("clearCards"), clear, { class: "quiet" }),
  ];
}
