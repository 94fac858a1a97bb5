// Saying so when the evening's last deal gives the bank to another than the one who has it, as
// after a correction or a deal that waited for a connection.

import { h } from "../dom.js";
import { hasCards, seated } from "../settle/table.js";
import { t } from "../texts.js";
import { aside, button, row } from "../ui/controls.js";
import { offerUndo } from "../ui/undo.js";
import { changeEvening, dealOf } from "./evening.js";
import { nameOf } from "./people.js";
import { handOverBank } from "./seating.js";

/** `ledger` is the evening's answer from /ledger, if it has one. */
export function bankNotice(evening, ledger) {
  const { table, deals } = evening;
  const last = ledger?.deals.at(-1);
  const due = last?.next_banker_id;
  const agreed = [true, due].includes(table.handedOver); // by hand, or kept from this person
  if (agreed || dealOf(evening, table.id) || seated(table).indexOf(due) < 1) return null;
  const name = nameOf(evening, due);
  const banker = nameOf(evening, table.banker.person);
  const handOver = () => {
    const wayBack = changeEvening((draft) => {
      handOverBank(draft, draft.table, due);
      Object.assign(draft.table, { dealNumber: last.next_deal_number, handedOver: false });
    });
    offerUndo(wayBack, "handedOver", { name });
  };
  const keep = () =>
    offerUndo(
      changeEvening((draft) => (draft.table.handedOver = due)),
      "handedOver",
      { name: banker },
    );
  return h(
    "div",
    { id: "bank-due", class: "notice offer" },
    h("p", { role: "status" }, t("bankDue", { number: deals.length, name, banker })),
    hasCards(table) && aside(t("midDeal")),
    row(
      !hasCards(table) && button("give-bank", t("giveBank", { name }), handOver),
      button("keep-bank", t("keepBank", { name: banker }), keep),
    ),
  );
}
