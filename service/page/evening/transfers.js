// Money outside the deals: repayments, and the price of a sold bank.

import { readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { hasCards, seated } from "../settle/table.js";
import { newId } from "../state/ids.js";
import { labelIn, money, t } from "../texts.js";
import {
  amountField,
  button,
  form,
  iconButton,
  panel,
  row,
  selectField,
  submitButton,
} from "../ui/controls.js";
import { askFirst } from "../ui/confirm.js";
import { closeDialog, openDialog, setDialog } from "../ui/dialog.js";
import { ownError, placeErrors } from "../ui/errors.js";
import { offerUndo } from "../ui/undo.js";
import { clashes, currencyOf, unreadable } from "./currency.js";
import { changeEvening, tonight } from "./evening.js";
import { nameOf, namesOf, personOf } from "./people.js";
import { handOverBank } from "./seating.js";

const LISTS = ["debts", "paid"];

const exist = ({ payer, payee }) => [payer, payee].every((id) => personOf(tonight.value, id));

/** Another tab may put the evening by, and the same people then begin a new one. */
const firstDeal = () => tonight.value.deals[0]?.table.id;

function errorsIn({ payer, payee, amount }) {
  if (payer === payee) return [ownError("twoPeople")];
  const amounts = [{ typed: amount, pointer: "/amount" }];
  return [...unreadable(amounts), ...clashes(tonight.value, amounts)];
}

function record(list, { id, payer, payee, amount }) {
  const transfer = { id, payer, payee, amount };
  if (errorsIn(transfer).length) return setDialog({ tried: true });
  const { table } = tonight.value;
  const sold = list === "debts" && table.banker.person === payee && seated(table).includes(payer);
  const midDeal = hasCards(table); // those cards were dealt by the old banker
  const wayBack = changeEvening((evening) => {
    evening[list].push(transfer);
    if (sold && !midDeal) handOverBank(evening, evening.table, payer);
  });
  offerUndo(wayBack, sold && midDeal ? "soldMidDeal" : `${list}.recorded`);
  if (wayBack) closeDialog();
}

function transferForm(list, fields) {
  if (!exist(fields) || (fields.firstDeal && fields.firstDeal !== firstDeal())) return null;
  const people = namesOf(tonight.value);
  const currency = currencyOf(tonight.value);
  const refused = fields.tried ? errorsIn(fields) : [];
  const errors = placeErrors(refused, (pointer) => pointer.slice(1), { currency });
  const set = (field) => (value) => setDialog({ [field]: value, tried: false });
  const { amount, currency: own } = readAmount(fields.amount);
  const label = amount ? t("recordSum", { amount: money(amount, own || currency) }) : t("record");
  return {
    title: t(`${list}.title`),
    body: form(
      () => record(list, fields),
      selectField("payer", t(`${list}.payer`), fields.payer, people, set("payer")),
      selectField("payee", t(`${list}.payee`), fields.payee, people, set("payee")),
      amountField(
        "amount",
        labelIn(currency, t(`${list}.amount`)),
        fields.amount,
        set("amount"),
        errors.on("amount"),
      ),
      errors.beside("amount"),
      errors.beside(),
      submitButton("record", label),
    ),
  };
}

/** `list` is `paid` for a repayment, and `debts` for a sold bank. */
export function openTransfer(list, known = {}) {
  const [payee, payer = payee] = seated(tonight.value.table);
  const fields = { id: newId(), payer, payee, amount: "", firstDeal: firstDeal(), ...known };
  openDialog((now) => transferForm(list, now), fields);
}

function transferRow(evening, list, { id, payer, payee, amount }, errors, index) {
  const read = readAmount(amount);
  const sum = read.amount ? money(read.amount, read.currency || currencyOf(evening)) : amount;
  const facts = { payer: nameOf(evening, payer), payee: nameOf(evening, payee), amount: sum };
  const said = t(`${list}.said`, facts);
  const remove = () => {
    const wayBack = changeEvening((draft) => {
      draft[list] = draft[list].filter((each) => each.id !== id);
    });
    offerUndo(wayBack, "transferRemoved");
  };
  return h(
    "li",
    { key: id },
    h(
      "div",
      { class: "line" },
      h("p", {}, said),
      iconButton(`remove-${list}-${index}`, "×", t("removeThis", { what: said }), () =>
        askFirst(tonight, "deleteEntry", said, remove),
      ),
    ),
    errors.beside(`${list}-${index}`),
  );
}

export const transfersPanel = (evening, errors) =>
  panel(
    "transfers",
    t("otherMoney"),
    h(
      "ul",
      { class: "entries" },
      LISTS.map((list) =>
        evening[list].map((each, index) => transferRow(evening, list, each, errors, index)),
      ),
    ),
    row(LISTS.map((list) => button(`add-${list}`, t(`${list}.add`), () => openTransfer(list)))),
  );
