// The Evening screen: who owes whom, and the deals that led there.

import { h } from "../dom.js";
import { sameRules } from "../rules/house.js";
import { rulesInWords } from "../rules/sheet.js";
import { letStand, onlyDoubts } from "../settle/misdeal.js";
import { clearCards, seated } from "../settle/table.js";
import { signed, t, typed } from "../texts.js";
import {
  aside,
  button,
  connection,
  iconButton,
  notice,
  panel,
  row,
  screenTitle,
} from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { assumptions, offerToLetStand, standingDoubts } from "../ui/notes.js";
import { share } from "../ui/share.js";
import { gainOrLoss, netList, paymentList, squaringUpText } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { chart } from "./chart.js";
import {
  changeEvening,
  dealOf,
  eveningOf,
  replaceEvening,
  tonight,
  withHistory,
} from "./evening.js";
import { exportButton, importButton } from "./file.js";
import { askLedger, sumsOf } from "./ledger.js";
import { nameOf } from "./people.js";
import { openTransfer, transfersPanel } from "./transfers.js";

const entryOf = (pointer) => /^\/(deals|debts|paid)\/(\d+)/.exec(pointer)?.slice(1).join("-");

/** The list shows no seats, so an error about one is given its name, unless it has one. */
function withSeat(evening, error) {
  const [list, index, role, seat] = error.pointer.split("/").slice(1);
  const table = list === "deals" && evening.deals[index]?.table;
  const at = table && { banker: table.banker, players: table.players[seat] }[role];
  return at && !error.facts.name ? { ...error, whose: nameOf(evening, at.person) } : error;
}

/** With `uncounted`, the sums are the last that were had before the connection went. */
function totals(evening, ledger, uncounted) {
  const sums = sumsOf(evening, ledger);
  const waiting = Object.values(uncounted ?? {}).flat().length;
  const shareSums = () =>
    share({ text: squaringUpText(ledger.deals.length, { ...ledger, ...sums }) });
  const paidButton = ({ payer_id: payer, payee_id: payee, amount }, index) =>
    uncounted?.paid.some((each) => each.payer === payer && each.payee === payee)
      ? aside(t("recorded"))
      : button(
          `paid-${index}`,
          t("paidNow"),
          () => openTransfer("paid", { payer, payee, amount: typed(amount) }),
          { class: "small" },
        );
  return [
    panel(
      "square-up",
      t("squareUp"),
      waiting > 0 && h("p", { class: "error" }, t("notCounted", { count: waiting })),
      paymentList(sums.payments, paidButton),
      standingDoubts(ledger.notes),
      waiting === 0 && button("share-sums", t("shareSums"), shareSums),
    ),
    panel("balances", t("balances"), netList(sums.balances), chart(evening, ledger.deals)),
  ];
}

function dealRow(evening, index, ledger, errors) {
  const { table, rules, draft } = evening.deals[index];
  const [number, place, entry] = [index + 1, `deals-${index}`, ledger?.deals[index]];
  const letItStand = () => {
    const wayBack = changeEvening((next) => letStand(dealOf(next, table.id).table, rules));
    offerUndo(wayBack, "nowStands");
    focusOn(`#open-deal-${index}`);
  };
  const remove = () => {
    const wayBack = changeEvening((next) => {
      next.deals = next.deals.filter((deal) => deal.table.id !== table.id);
    });
    offerUndo(wayBack, "dealRemoved", { number });
  };
  const net = (each) =>
    h(
      "li",
      {},
      nameOf(evening, each.id),
      " ",
      h("b", { class: gainOrLoss(each.net) }, signed(each.net)),
    );
  const title = t("dealBy", { number, name: nameOf(evening, table.banker.person) });
  return h(
    "li",
    { key: table.id },
    h(
      "div",
      { class: "line" },
      h("a", { id: `open-deal-${index}`, href: `#deal=${encodeURIComponent(table.id)}` }, title),
      iconButton(`remove-deal-${index}`, "×", t("removeDeal", { number }), remove),
    ),
    entry
      ? h("ul", { class: "nets" }, entry.nets.map(net))
      : !errors.count && aside(t("dealWaits")),
    (!index || !sameRules(rules, evening.deals[index - 1].rules)) && aside(rulesInWords(rules)),
    entry?.bank_out_of_turn && !table.handedOver && aside(t("outOfTurn")),
    draft && notice(t("correctionOpen")),
    entry && standingDoubts(ledger.notes.filter(({ pointer }) => entryOf(pointer) === place)),
    errors.beside(place),
    onlyDoubts(errors.of(place)) && offerToLetStand(`let-stand-${index}`, letItStand),
  );
}

/** Those at the table stay in their seats. */
function startAnew() {
  const { people, table } = structuredClone(tonight.value);
  clearCards(table);
  Object.assign(table, { kitty: "", dealNumber: 1 });
  const staying = people.filter(({ id }) => seated(table).includes(id));
  offerUndo(replaceEvening(eveningOf(staying, table)), "eveningEnded");
  focusOn("#title", "end");
}

function bringBack() {
  offerUndo(replaceEvening(tonight.value.previous), "broughtBack");
  focusOn("#title", "end");
}

export function eveningScreen() {
  const evening = tonight.value;
  const outcome = askLedger(evening);
  const ledger = outcome.answer ?? outcome.soFar;
  const refusals = outcome.errors?.map((error) => withSeat(evening, error));
  const errors = placeErrors(refusals, entryOf);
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
    ledger && totals(evening, ledger, outcome.uncounted),
    evening.deals.length
      ? panel(
          "deals",
          t("deals"),
          h(
            "ol",
            { class: "entries" },
            evening.deals.map((_, index) => dealRow(evening, index, ledger, errors)),
          ),
          assumptions(ledger?.notes ?? []),
        )
      : h("p", { class: "panel" }, t("noDeals")),
    transfersPanel(evening, errors),
    row(begun && exportButton("export"), importButton()),
    begun && button("new-evening", t("newEvening"), startAnew, { class: "quiet" }),
    evening.previous && button("bring-back", t("bringBack"), bringBack, { class: "quiet" }),
  ];
}
