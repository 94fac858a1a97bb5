// Lists of money.

import { h } from "../dom.js";
import { money, signed, t } from "../texts.js";
import { standingDoubtLines } from "./notes.js";

export const gainOrLoss = (net) => (net > 0 ? "gain" : net < 0 && "loss");

const sumRow = (label, figure, className, action) =>
  h("li", {}, h("span", {}, label), h("b", { class: className }, figure), action);

/** Takes `{name, net}`, as the API gives balances. */
export function netList(nets, currency) {
  const rows = nets.map(({ name, net }) => sumRow(name, signed(net, currency), gainOrLoss(net)));
  return h("ul", { class: "sums" }, rows);
}

/** Each hand of a settlement, and each shoot and insurance, with what it paid. */
export function reasonList({ players }, currency) {
  const beside = (key, name, bet) =>
    bet ? [{ name: t(key, { name, amount: money(bet.amount, currency) }), net: bet.net }] : [];
  const reasons = players.flatMap(({ name, hands, insurance }) => [
    ...hands.flatMap(({ ruling, net, shoot }) => [
      { name: ruling.text, net },
      ...beside("shootOf", name, shoot),
    ]),
    ...beside("insuranceOf", name, insurance),
  ]);
  return netList(reasons, currency);
}

/** `action` may give a button for each payment. */
export function paymentList(payments, currency, action = () => null) {
  if (!payments.length) return h("p", {}, t("nobodyPays"));
  const rows = payments.map((payment, index) =>
    sumRow(t("pays", payment), money(payment.amount, currency), null, action(payment, index)),
  );
  return h("ul", { class: "sums large" }, rows);
}

/** The squaring-up of a ledger, to be pasted into a message. */
export function squaringUpText(count, { payments, balances, notes }, currency) {
  const owed = payments.map((each) => `${t("pays", each)} ${money(each.amount, currency)}`);
  return [
    t("squaringUp", { count }),
    ...(owed.length ? owed : [t("nobodyPays")]),
    "",
    ...balances.map(({ name, net }) => `${name}: ${signed(net, currency)}`),
    ...standingDoubtLines(notes),
  ].join("\n");
}
