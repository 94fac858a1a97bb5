// Lists of money.

import { h } from "../dom.js";
import { money, signed, t } from "../texts.js";
import { standingDoubtLines } from "./notes.js";

export const gainOrLoss = (net) => (net > 0 ? "gain" : net < 0 && "loss");

/** Sums are made in hundredths, where they are exact. */
export const hundredths = (amount) => Math.round(100 * amount);

const sumRow = (label, figure, className, action) =>
  h("li", {}, h("span", {}, label), h("b", { class: className }, figure), action);

/** Takes `{name, net}`, as the API gives balances. */
export function netList(nets) {
  const rows = nets.map(({ name, net }) => sumRow(name, signed(net), gainOrLoss(net)));
  return h("ul", { class: "sums" }, rows);
}

/** Each hand of a settlement, and each shoot, with what it paid. */
export function reasonList({ players }) {
  const shot = (name, { shoot }) =>
    shoot ? [{ name: t("shootOf", { name, amount: money(shoot.amount) }), net: shoot.net }] : [];
  const reasons = players.flatMap(({ name, hands }) =>
    hands.flatMap((hand) => [{ name: hand.ruling.text, net: hand.net }, ...shot(name, hand)]),
  );
  return netList(reasons);
}

/** `action` may give a button for each payment. */
export function paymentList(payments, action = () => null) {
  if (!payments.length) return h("p", {}, t("nobodyPays"));
  const rows = payments.map((payment, index) =>
    sumRow(t("pays", payment), money(payment.amount), null, action(payment, index)),
  );
  return h("ul", { class: "sums large" }, rows);
}

/** The squaring-up of a ledger, to be pasted into a message. */
export function squaringUpText(count, { payments, balances, notes }) {
  const owed = payments.map((each) => `${t("pays", each)} ${money(each.amount)}`);
  return [
    t("squaringUp", { count }),
    ...(owed.length ? owed : [t("nobodyPays")]),
    "",
    ...balances.map(({ name, net }) => `${name}: ${signed(net)}`),
    ...standingDoubtLines(notes),
  ].join("\n");
}
