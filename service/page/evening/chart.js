// A small chart of what each person has won or lost, deal by deal.

import { hundredths } from "../amounts.js";
import { h, svg } from "../dom.js";
import { compact, t } from "../texts.js";
import { nameOf } from "./people.js";

const LEFT = 58;
const RIGHT = 294;
const TOP = 10;
const BOTTOM = 130;
const COLOURS = 8;

/** For each person, the running total in hundredths, from just before their first deal. */
function runningTotals(deals) {
  const lines = new Map();
  for (const [index, { nets }] of deals.entries()) {
    for (const { id } of nets) if (!lines.has(id)) lines.set(id, [[index, 0]]);
    for (const [id, line] of lines) {
      const net = nets.find((each) => each.id === id)?.net ?? 0;
      line.push([index + 1, line.at(-1)[1] + hundredths(net)]);
    }
  }
  return [...lines];
}

/** Draws each person's running total, from the `deals` of the ledger's answer. */
export function chart(evening, deals, currency) {
  const lines = runningTotals(deals);
  const totals = lines.flatMap(([, line]) => line.map(([, total]) => total));
  const low = Math.min(...totals);
  const high = Math.max(...totals);
  if (deals.length < 2 || low === high) return null;
  const x = (deal) => LEFT + ((RIGHT - LEFT) * deal) / deals.length;
  const y = (total) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  const style = (index) => `series series-${index % COLOURS}${index < COLOURS ? "" : " dashed"}`;
  const level = (total) => [
    svg("line", { x1: LEFT, x2: RIGHT, y1: y(total), y2: y(total) }),
    svg("text", { x: LEFT - 5, y: y(total) + 4 }, compact(total / 100, currency)),
  ];
  const key = ([id], index) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 18 6" }, svg("path", { d: "M0 3H18", class: style(index) })),
      nameOf(evening, id),
    );
  return h(
    "figure",
    { id: "chart" },
    h("figcaption", {}, h("h3", {}, t("chart"))),
    svg(
      "svg",
      { viewBox: "0 0 300 152", role: "img", "aria-label": t("chart") },
      [high, 0, low].filter((total) => total === 0 || Math.abs(y(total) - y(0)) > 12).map(level),
      lines.map(([, line], index) =>
        svg("polyline", {
          class: style(index),
          points: line.map(([deal, total]) => [x(deal), y(total)]).join(" "),
        }),
      ),
      svg("text", { x: RIGHT, y: 148 }, t("dealTitle", { number: deals.length })),
    ),
    h("ul", {}, lines.map(key)),
  );
}
