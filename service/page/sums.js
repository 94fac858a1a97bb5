// Lists of money.

import { h } from "./dom.js";
import { money, signed, t } from "./texts.js";

export const gainOrLoss = (net) => (net > 0 ? "gain" : net < 0 && "loss");

const sumRow = (label, figure, className) =>
  h("li", {}, h("span", {}, label), h("b", { class: className }, figure));

/** Takes `{name, net}`, as the API gives balances. */
export function netList(nets, className = "sums") {
  const rows = nets.map(({ name, net }) => sumRow(name, signed(net), gainOrLoss(net)));
  return h("ul", { class: className }, rows);
}

export function paymentList(payments) {
  if (!payments.length) return h("p", {}, t("nobodyPays"));
  // The isolates keep a right-to-left name from reordering the sentence.
  const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);
  const rows = payments.map(({ payer, payee, amount }) =>
    sumRow(t("pays", { payer: isolated(payer), payee: isolated(payee) }), money(amount)),
  );
  return h("ul", { class: "sums large" }, rows);
}
