// The Settle screen, with the table that is being played now.

import { h } from "../dom.js";
import { bankNotice } from "../evening/bank.js";
import { currencyOf } from "../evening/currency.js";
import { addDeal } from "../evening/deals.js";
import { changeEvening, tonight, withHistory } from "../evening/evening.js";
import { carriedKitty, carrying, letKittiesRunOn } from "../evening/kitty.js";
import { askLedger } from "../evening/ledger.js";
import { nameOf, recognise } from "../evening/people.js";
import { nextTable } from "../evening/seating.js";
import { countedDeals, winnings } from "../evening/winnings.js";
import { house } from "../rules/house.js";
import { ruleLinks } from "../rules/links.js";
import { retry } from "../state/answers.js";
import { t } from "../texts.js";
import { actionBar, button, connection, notice, screenTitle } from "../ui/controls.js";
import { focusOn } from "../ui/focus.js";
import { netFigure } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { adding } from "./adding.js";
import { firstEmpty } from "./hands.js";
import { pinPlay } from "./misdeal.js";
import { openPicker } from "./picker.js";
import { currencyOfTable, joining, seats } from "./seats.js";
import { amountsIn, clearCards, hasCards } from "./table.js";
import { announceOutcome, askVerdict, showOutcome, verdict } from "./verdict.js";

/** A table that an earlier release left unsettled has not been paid, so it is a new deal. */
const unlessPaid = (table) => (table.asked ? table : { ...table, stands: table.stands ?? "" });

function liveTable() {
  const evening = tonight.value;
  const rules = house.value;
  const table = unlessPaid(evening.table);
  const change = (edit) =>
    changeEvening((draft) => {
      draft.table = unlessPaid(draft.table);
      pinPlay({ table: draft.table, rules, waits: true });
      edit(draft.table, draft);
    });
  return {
    slot: "verdict",
    evening,
    table,
    rules,
    waits: true,
    unfinished: !table.asked && Boolean(firstEmpty(table)),
    currency: currencyOf(evening, amountsIn(table)),
    carried: carriedKitty(evening, table, rules),
    change,
    now: liveTable,
  };
}

/** A table with every hand is settled unasked. This asks for one with a gap, or shows its error. */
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
    const deal = { table: carrying(unlessPaid(evening.table), carried), rules: house.value };
    number = addDeal(evening, settlement ? deal : { ...deal, waits: true }, replace);
    evening.table = nextTable(evening, evening.table, settlement);
  });
  const added = settlement ? "added" : "addedWaiting";
  offerUndo(wayBack, tonight.unsaved ? "addedUnsaved" : added, { number });
  focusOn("#title", "end");
}

/** The one thing to do next, which stays under the thumb. */
function nextStep(editor, { answer, pending, mayWait, standing }) {
  const { table, rules } = editor;
  const primary = (id, key, action, attributes) =>
    button(id, t(key), action, { class: "primary", ...attributes });
  if (answer) {
    const bank = t("banksNext", answer.next_banker);
    return [
      h("p", { id: "up-next" }, bank, " ", t(answer.shuffle_due ? "shuffle" : "noShuffle")),
      adding(table, rules, (replace) => add(answer, replace)),
    ];
  }
  if (mayWait) return primary("keep-for-later", "keepForLater", () => add(null));
  if (pending && !standing.length) {
    return primary("settling", "addToEvening", announceOutcome, { "aria-busy": "true" });
  }
  if (hasCards(table)) return primary("settle", "settleNow", settle);
  const unstaked = table.players.findIndex(({ stake }) => !stake.trim());
  if (unstaked >= 0) {
    const name = nameOf(editor.evening, table.players[unstaked].person);
    const toStake = () => focusOn(`#stake-${unstaked}`);
    return button("to-stake", t("typeStakeOf", { name }), toStake, { class: "primary" });
  }
  return primary("tap-in", "tapInHands", () => openPicker(editor, firstEmpty(table)));
}

/** Gives a person's running balance, or dots while one of their deals is not counted. */
function runningBalances({ evening, currency }, addedUp) {
  if (!withHistory(evening).size) return null;
  const counted = countedDeals(evening, addedUp);
  const won = winnings(evening, counted);
  return (person) => {
    const { net, complete } = won.find(({ id }) => id === person) ?? {};
    if (net === undefined) return null;
    return complete ? netFigure(net, currency) : "…";
  };
}

export function settleScreen() {
  const editor = liveTable();
  const { evening, table } = editor;
  const outcome = askVerdict(editor);
  const addedUp = askLedger(evening);
  const rules = () => house.value;
  return [
    h(
      "div",
      { class: "line" },
      screenTitle(t("settleTitle")),
      h("a", { href: "#people" }, t("seats")),
    ),
    ruleLinks(rules),
    addedUp.errors &&
      notice(t("eveningRefused"), " ", h("a", { href: "#evening" }, t("toEvening"))),
    bankNotice(evening, addedUp.answer),
    seats(editor, outcome, { finish: settle, soFar: runningBalances(editor, addedUp) }),
    outcome.placed.beside(),
    connection(outcome, t("settleOffline")),
    verdict(editor, outcome),
    joining(editor),
    (outcome.clashing || !withHistory(evening).size) && currencyOfTable(editor),
    hasCards(table) && button("clear", t("clearCards"), clear, { class: "quiet" }),
    actionBar(nextStep(editor, outcome)),
  ];
}
