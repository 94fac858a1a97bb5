// Lists of money.

import { h } from "../dom.js";
import { money, signed, t } from "../texts.js";
import { standingDoubtLines } from "./notes.js";

export const gainOrLoss = (net) => (net > 0 ? "gain" : net < 0 && "loss");

export const netFigure = (net, currency) =>
  h("b", { class: gainOrLoss(net) }, signed(net, currency));

export const sumRow = (label, figure, action) => h("li", {}, h("span", {}, label), figure, action);

export const winnerFirst = (nets) => [...nets].sort((one, other) => other.net - one.net);

/** Takes `{name, net}`, as the API gives balances. `action` may give a button for each. */
export function netList(nets, currency, action = () => null) {
  const rows = nets.map((each) => sumRow(each.name, netFigure(each.net, currency), action(each)));
  return h("ul", { class: "sums" }, rows);
}

/** The same, run together to save room. */
export function netLine(nets, currency) {
  const items = nets.map(({ name, net }) => h("li", {}, name, " ", netFigure(net, currency)));
  return h("ul", { class: "nets" }, items);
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
    sumRow(t("pays", payment), h("b", {}, money(payment.amount, currency)), action(payment, index)),
  );
  return h("ul", { class: "sums large" }, rows);
}

/** What each `won` in so many deals, and what a ledger says is still owed, as a message. */
export function squaringUpText(count, won, { payments, notes }, currency) {
  const owed = payments.map((each) => `${t("pays", each)} ${money(each.amount, currency)}`);
  return [
    t("squaringUp", { count }),
    ...winnerFirst(won).map(({ name, net }) => `${name}: ${signed(net, currency)}`),
    "",
    ...(owed.length ? [`${t("squareUp")}:`, ...owed] : [t("nobodyPays")]),
    ...standingDoubtLines(notes),
  ].join("\n");
}
