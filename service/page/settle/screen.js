// The Settle screen, with the table that is being played now.

import { h } from "../dom.js";
import { addDeal } from "../evening/deals.js";
import { changeEvening, tonight } from "../evening/evening.js";
import { askLedger, carriedKitty } from "../evening/ledger.js";
import { recognise } from "../evening/people.js";
import { nextTable } from "../evening/seating.js";
import { house } from "../rules/house.js";
import { rulesButton } from "../rules/sheet.js";
import { retry } from "../state/answers.js";
import { t } from "../texts.js";
import { button, connection, notice, screenTitle } from "../ui/controls.js";
import { ownError, placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { offerUndo } from "../ui/undo.js";
import { pinOldDeal } from "./misdeal.js";
import { controlOf, seats } from "./seats.js";
import { clearCards, hasCards, isTold, withKitty } from "./table.js";
import { adding, askVerdict, showOutcome, verdict } from "./verdict.js";

function liveTable() {
  const [evening, rules] = [tonight.value, house.value];
  const { table } = evening;
  const change = (edit) =>
    changeEvening((draft) => {
      // A table that an earlier release left unsettled has not been paid, so it is a new deal.
      if (draft.table.asked) pinOldDeal(draft.table, rules);
      else draft.table.stands = "";
      edit(draft.table, draft);
    });
  return {
    evening,
    table,
    rules,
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
  const { carried } = liveTable();
  let number;
  const wayBack = changeEvening((evening) => {
    recognise(evening, evening.table);
    number = addDeal(evening, withKitty({ table: evening.table, carried }), house.value, replace);
    evening.table = nextTable(evening, evening.table, settlement);
  });
  const said = tonight.unsaved ? "addedUnsaved" : settlement ? "added" : "addedWaiting";
  offerUndo(wayBack, said, { number });
  focusOn("#title", "end");
}

/** Offline nothing can be checked, but what is left out now would be forgotten by then. */
function gaps({ banker, players }) {
  const untold = (hand, pointer) => (isTold(hand) ? [] : ownError(t("noHandOffline"), pointer));
  const ofSeat = ({ stake, hands }, seat) => [
    stake.trim() ? [] : ownError(t("noStake"), `/players/${seat}/stake`),
    hands.map((hand, index) => untold(hand, `/players/${seat}/hands/${index}`)),
  ];
  return [untold(banker, "/banker"), players.map(ofSeat)].flat(Infinity);
}

export function settleScreen() {
  const editor = liveTable();
  const { evening, table } = editor;
  const outcome = table.asked ? askVerdict("verdict", editor) : { placed: placeErrors() };
  const missing = outcome.offline ? gaps(table) : [];
  const errors = missing.length ? placeErrors(missing, controlOf) : outcome.placed;
  return [
    h(
      "div",
      { class: "line" },
      screenTitle(t("settleTitle")),
      h("a", { href: "#people" }, t("seats")),
    ),
    rulesButton(() => house.value),
    askLedger(evening).errors &&
      notice(t("eveningRefused"), " ", h("a", { href: "#evening" }, t("toEvening"))),
    seats(editor, errors, settle),
    errors.beside(),
    button("settle", t("settleNow"), settle, { class: outcome.answer ? "" : "primary" }),
    connection(outcome, t("settleOffline")),
    outcome.offline &&
      !errors.count &&
      button("keep-for-later", t("keepForLater"), () => add(null), { class: "primary" }),
    verdict(
      editor,
      outcome,
      adding(withKitty(editor), editor.rules, (replace) => add(outcome.answer, replace)),
    ),
    hasCards(table) && button("clear", t("clearCards"), clear, { class: "quiet" }),
  ];
}
