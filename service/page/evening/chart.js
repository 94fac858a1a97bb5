// A small chart of what each person has won or lost, deal by deal.

import { hundredths } from "../amounts.js";
import { h, svg } from "../dom.js";
import { signed, t } from "../texts.js";
import { nameOf } from "./people.js";

const LETTER_WIDTH = 7;
const RIGHT = 294;
const TOP = 10;
const BOTTOM = 130;
const COLOURS = 8;

/** For each person, the running total in hundredths, from just before their first deal. */
function runningTotals(deals) {
  const lines = new Map();
  for (const [index, deal] of deals.entries()) {
    const nets = deal?.nets ?? [];
    for (const { id } of nets) if (!lines.has(id)) lines.set(id, [[index, 0]]);
    for (const [id, line] of lines) {
      const net = nets.find((each) => each.id === id)?.net ?? 0;
      line.push([index + 1, line.at(-1)[1] + hundredths(net)]);
    }
  }
  return [...lines];
}

/** Draws each person's running total, from the ledger's entries for the `deals`. */
export function chart(evening, deals, currency) {
  const lines = runningTotals(deals);
  const totals = lines.flatMap(([, line]) => line.map(([, total]) => total));
  const low = Math.min(...totals);
  const high = Math.max(...totals);
  if (deals.length < 2 || low === high) return null;
  const label = (total) => signed(total / 100, currency);
  const left = 8 + LETTER_WIDTH * Math.max(label(low).length, label(high).length);
  const x = (deal) => left + ((RIGHT - left) * deal) / deals.length;
  const y = (total) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  const style = (index) => `series series-${index % COLOURS}${index < COLOURS ? "" : " dashed"}`;
  const level = (total) => [
    svg("line", { x1: left, x2: RIGHT, y1: y(total), y2: y(total) }),
    svg("text", { x: left - 5, y: y(total) + 4 }, label(total)),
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
