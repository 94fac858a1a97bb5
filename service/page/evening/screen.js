// The Evening screen: who won, who still owes whom, and the deals that led there.

import { h } from "../dom.js";
import { clearCards, seated } from "../settle/table.js";
import { tab } from "../state/store.js";
import { t, typed } from "../texts.js";
import { aside, button, connection, notice, panel, row, screenTitle } from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { standingDoubts } from "../ui/notes.js";
import { share } from "../ui/share.js";
import { netList, paymentList, squaringUpText, winnerFirst } from "../ui/sums.js";
import { bankNotice } from "./bank.js";
import { currencyField, currencyOf, isMixed, plainCounts } from "./currency.js";
import { dealList } from "./deal-list.js";
import { earlierPanel } from "./earlier-panel.js";
import { replaceEvening } from "./earlier.js";
import { changeEvening, eveningOf, tonight, withHistory } from "./evening.js";
import { exportButton } from "./export.js";
import { changeRuleOfDeals } from "./held-up.js";
import { importButton } from "./import.js";
import { askLedger, paymentsOf } from "./ledger.js";
import { nameOf } from "./people.js";
import { openTransfer, transfersPanel } from "./transfers.js";
import { countedDeals, winnings } from "./winnings.js";

const entryOf = (pointer) => /^\/(deals|debts|paid)\/(\d+)/.exec(pointer)?.slice(1).join("-");

/** The list shows no seats, so an error about one is given its name, unless it has one. */
function withSeat(evening, error) {
  const [list, index, role, seat] = error.pointer.split("/").slice(1);
  const table = list === "deals" && evening.deals[index]?.table;
  const at = table && { banker: table.banker, players: table.players[seat] }[role];
  return at && !error.facts?.name ? { ...error, whose: nameOf(evening, at.person) } : error;
}

function whoWon(evening, counted, currency) {
  const missing = counted.filter((entry) => !entry).length;
  return panel(
    "balances",
    t("whoWon"),
    missing > 0 && h("p", { class: "error" }, t("dealsNotCounted", { count: missing })),
    netList(winnerFirst(winnings(evening, counted)), currency),
  );
}

/** With `uncounted`, the payments are the last that were had before the connection went. */
function squaringUp(evening, { answer, soFar, uncounted }, counted, currency) {
  const ledger = answer ?? soFar;
  const payments = paymentsOf(evening, ledger);
  const waiting = Object.values(uncounted ?? {}).flat().length;
  const shareSums = () => {
    const won = winnings(evening, counted);
    share({ text: squaringUpText(counted.length, won, { ...ledger, payments }, currency) });
  };
  const paidButton = ({ payer_id: payer, payee_id: payee, amount }, index) =>
    uncounted?.paid.some((each) => each.payer === payer && each.payee === payee)
      ? aside(t("recorded"))
      : button(
          `paid-${index}`,
          t("paidNow"),
          () => openTransfer("paid", { payer, payee, amount: typed(amount) }),
          { class: "small" },
        );
  return panel(
    "square-up",
    t("squareUp"),
    waiting > 0 && h("p", { class: "error" }, t("notCounted", { count: waiting })),
    paymentList(payments, currency, paidButton),
    standingDoubts(ledger.notes),
    waiting === 0 && button("share-sums", t("shareSums"), shareSums),
  );
}

/** Those at the table stay in their seats, and play for the same money. */
function startAnew() {
  const { people, table } = structuredClone(tonight.value);
  clearCards(table);
  Object.assign(table, { kitty: "", dealNumber: 1 });
  const staying = people.filter(({ id }) => seated(table).includes(id));
  const currency = currencyOf(tonight.value);
  replaceEvening({ ...eveningOf(staying, table), currency }, "eveningEnded");
}

function mixedNotice(currency) {
  const agree = () => changeEvening((evening) => (evening.currency = currency));
  return h(
    "div",
    { id: "mixed", class: "notice offer" },
    h("p", {}, plainCounts(currency)),
    button("currency-agreed", t("thatIsRight"), agree),
  );
}

export function eveningScreen() {
  const evening = tonight.value;
  const outcome = askLedger(evening);
  const ledger = outcome.answer ?? outcome.soFar;
  const counted = countedDeals(evening, outcome);
  const refusals = outcome.errors?.map((error) => withSeat(evening, error));
  const currency = currencyOf(evening);
  const errors = placeErrors(refusals, entryOf, { currency, changeRule: changeRuleOfDeals });
  const begun = withHistory(evening).size > 0;
  const showError = () => focusOn("main .error", "center");
  return [
    h(
      "div",
      { class: "line" },
      screenTitle(t("eveningTitle")),
      h("a", { id: "to-people", href: "#people" }, t("seats")),
    ),
    connection(outcome, t("eveningOffline")),
    errors.count > 0 &&
      notice(
        t("eveningRefused"),
        " ",
        button("show-error", t("show"), showError, { class: "link" }),
      ),
    errors.beside(),
    isMixed(evening) && mixedNotice(currency),
    bankNotice(evening, outcome.answer),
    !evening.deals.length && h("p", { class: "panel" }, t("noDeals")),
    (ledger || counted.some(Boolean)) && whoWon(evening, counted, currency),
    ledger && squaringUp(evening, outcome, counted, currency),
    transfersPanel(evening, errors),
    currencyField(evening, changeEvening),
    tab.mayBeCleared && h("p", { id: "may-be-cleared", class: "aside" }, t("mayBeCleared")),
    row(begun && exportButton("export"), importButton()),
    begun && button("new-evening", t("newEvening"), startAnew),
    evening.deals.length > 0 && dealList(evening, { counted, errors, currency }, ledger?.notes),
    earlierPanel(),
  ];
}
