// The chart of best moves for the house rules. It has the rows, letters and words of the card that
// /strategy gives as text.

import { h } from "../dom.js";
import { answerTo } from "../state/answers.js";
import { same } from "../state/shape.js";
import { oneOf, t } from "../texts.js";
import { aside, button, connection, screenTitle } from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { valueIn } from "./catalogue.js";
import { house } from "./house.js";
import { changesInWords, rulesInWords } from "./sheet.js";

const ACTIONS = ["stick", "twist", "buy", "split", "burn", "surrender"];
const OPEN_CARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"];

const inHouse = (name) => valueIn(house.value, name);

const letter = ({ action, price }) => t(`chart.letters.${action}`) + (price === "max" ? "+" : "");

const colour = ({ action, price }) => `move move-${action}${price === "max" ? " high" : ""}`;

/** A move's letter, and what to do in its place where that is not to twist. */
function entry(cell) {
  const orStick = cell.action !== "stick" && cell.otherwise === "stick";
  return orStick ? `${letter(cell)}/${letter({ action: "stick" })}` : letter(cell);
}

/** Each hand with its cells by column. Neighbouring totals that play alike share a row. */
function rowsOf(cells, columns, columnOf) {
  const hands = new Map();
  for (const cell of cells) {
    const { group, total, rank } = cell;
    const key = JSON.stringify([group, total, rank]);
    if (!hands.has(key)) hands.set(key, { group, rank, from: total, to: total, cells: [] });
    hands.get(key).cells[columns.indexOf(columnOf(cell))] = cell;
  }
  const rows = [];
  for (const hand of hands.values()) {
    const last = rows.at(-1);
    const follows = last?.group === hand.group && !hand.rank && last.to + 1 === hand.from;
    if (follows && same(last.cells.map(entry), hand.cells.map(entry))) last.to = hand.to;
    else rows.push(hand);
  }
  return rows;
}

function grid(cells, { caption, columns, columnOf, heading }) {
  const row = ({ group, rank, from, to, cells: placed }) => {
    const totals = from === to ? from : `${from}-${to}`;
    const square = (cell) => h("td", { class: cell && colour(cell) }, cell && entry(cell));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, t(`chart.${group}`, { totals, rank })),
      columns.map((_, index) => square(placed[index])),
    );
  };
  const headings = [t("hand"), ...columns.map(heading)];
  return h(
    "table",
    { class: columns.length > 3 ? "strategy wide" : "strategy" },
    caption && h("caption", {}, caption),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", {}, rowsOf(cells, columns, columnOf).map(row)),
  );
}

/** With an open card there is a grid for each number of cards, and otherwise a column. */
function grids(cells) {
  const sizes = [...new Set(cells.map(({ cards }) => cards))].sort();
  const counts = inHouse("five_card_trick");
  if (cells[0].banker_shows === null) {
    const heading = (count) => t(counts ? "chart.cards" : "chart.cards.any", { count });
    return grid(cells, { columns: sizes, columnOf: ({ cards }) => cards, heading });
  }
  return sizes.map((count) =>
    grid(
      cells.filter(({ cards }) => cards === count),
      {
        caption: t(counts ? "chart.shows.with_cards" : "chart.shows", { count }),
        columns: OPEN_CARDS,
        columnOf: (cell) => cell.banker_shows,
        heading: String,
      },
    ),
  );
}

function key(cells) {
  const moves = ACTIONS.flatMap((action) =>
    [null, "min", "max"].flatMap(
      (price) => cells.find((cell) => cell.action === action && cell.price === price) ?? [],
    ),
  );
  const meaning = ({ action, price }) => {
    const label = t(`labels.${action}`);
    const hasChoice = price && inHouse("buy_limit") !== "stake";
    return hasChoice ? t(`chart.price.${price}`, { label }) : label;
  };
  const item = (move) => h("li", {}, h("b", { class: colour(move) }, letter(move)), meaning(move));
  return h("ul", { id: "strategy-key" }, moves.map(item));
}

function howToRead(cells) {
  const mayBeRefused = cells.some(({ action }) => action !== "stick" && action !== "twist");
  return [
    mayBeRefused && aside(t("chart.otherwise", { stick: letter({ action: "stick" }) })),
    aside(t("chart.reading")),
  ];
}

function onStakes(byFirstCard) {
  if (inHouse("dealing") === "face_up") return t("chart.stakes.face_up");
  const good = byFirstCard.filter((card) => card.expected_net > 0).map(({ rank }) => rank);
  if (good.length === byFirstCard.length) return t("chart.stakes.high");
  return good.length ? t("chart.stakes", { ranks: oneOf(good) }) : t("chart.stakes.low");
}

const card = ({ cells, by_first_card: byFirstCard, assumes }) => [
  cells.length > 0 && [key(cells), grids(cells), howToRead(cells)],
  inHouse("insurance") && h("p", {}, t("chart.insurance")),
  h("p", { id: "strategy-stakes" }, onStakes(byFirstCard)),
  aside(assumes),
];

export const strategyLink = () =>
  h("a", { id: "to-strategy", class: "button", href: "#strategy" }, t("strategyTitle"));

export function strategyScreen() {
  const outcome = answerTo("strategy", "strategy", { query: house.value }, { keep: true });
  const print = button("print", t("print"), () => window.print(), { class: "small" });
  return [
    h("div", { class: "line" }, screenTitle(t("strategyTitle")), outcome.answer && print),
    aside([`${rulesInWords(house.value)}.`, ...changesInWords(house.value)].join(" ")),
    placeErrors(outcome.errors).beside(),
    connection(outcome),
    outcome.answer && card(outcome.answer),
  ];
}
