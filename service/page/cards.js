// Card faces, drawn as SVG on a grid of 100 by 140.

import { h, svg } from "./dom.js";
import { t } from "./texts.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

const PIP = {
  S: "M0-50C12-30 46-10 46 14C46 38 14 40 5 22C6 36 10 44 18 50H-18C-10 44-6 36-5 22C-14 40-46 38-46 14C-46-10-12-30 0-50Z",
  H: "M0 47C-12 28-48 5-48-20C-48-50-10-54 0-24C10-54 48-50 48-20C48 5 12 28 0 47Z",
  D: "M0-50Q16-22 38 0Q16 22 0 50Q-16 22-38 0Q-16-22 0-50Z",
  C: "M-5 20A23 23 0 1 1-15-10A23 23 0 1 1 15-10A23 23 0 1 1 5 20C5 32 10 43 18 50H-18C-10 43-5 32-5 20Z",
  "": "M-30 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0Z",
};

// For each rank, the heights of the pips in the two side columns and in the middle one.
const PIP_ROWS = {
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  7: [[34, 70, 106], [52]],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[34, 58, 82, 106], [70]],
  10: [
    [34, 58, 82, 106],
    [46, 94],
  ],
};

const HEADWEAR = {
  K: "M39 41 37 26 44 33 50 24 56 33 63 26 61 41Z",
  Q: "M40 41Q38 32 44 35Q50 23 56 35Q62 32 60 41Z",
  J: "M38 42Q38 31 52 31L66 26Q63 33 62 42Z",
};

const UPSIDE_DOWN = "rotate(180 50 70)";

function pip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 100}) rotate(${y > 70 ? 180 : 0})`;
  return svg("path", { d: PIP[suit], transform });
}

export const suitIcon = (suit) =>
  svg(
    "svg",
    { viewBox: "-55 -55 110 110", class: `pip suit-${suit}`, "aria-hidden": "true" },
    svg("path", { d: PIP[suit] }),
  );

function court(rank) {
  const half = (transform) =>
    svg(
      "g",
      { transform },
      svg("path", { d: "M30 70Q31 57 50 55Q69 57 70 70Z" }),
      svg("path", { class: "gilt", d: "M42 56 50 69 58 56Z" }),
      rank === "Q" && svg("path", { d: "M40 41Q34 54 39 58H61Q66 54 60 41Z" }),
      svg("ellipse", { class: "skin", cx: 50, cy: 47, rx: 9, ry: 10 }),
      rank === "K" && svg("path", { d: "M41 49Q50 55 59 49Q58 60 50 62Q42 60 41 49Z" }),
      svg("path", { class: "ink", d: "M45 45h2.5v2.5H45zM52.5 45H55v2.5h-2.5z" }),
      svg("path", { class: "gilt", d: HEADWEAR[rank] }),
    );
  return [
    svg("rect", { class: "frame", x: 27, y: 20, width: 46, height: 100, rx: 3 }),
    half(null),
    half(UPSIDE_DOWN),
  ];
}

function middle(rank, suit) {
  if (rank in HEADWEAR) return court(rank);
  if (rank === "A") return pip(suit, 50, 70, 46);
  const [sides, centre] = PIP_ROWS[rank];
  return [
    sides.map((y) => [pip(suit, 36, y, 18), pip(suit, 64, y, 18)]),
    centre.map((y) => pip(suit, 50, y, 18)),
  ];
}

const parts = (code) => /^(.+?)([SHDC]?)$/.exec(code).slice(1);

export const isCard = (code) =>
  typeof code === "string" && code !== "" && RANKS.includes(parts(code)[0]);

export function cardName(code) {
  if (code === "?") return t("faceDown");
  const [rank, suit] = parts(code);
  const word = t("ranks").split(",")[RANKS.indexOf(rank)];
  return suit ? t("card", { rank: word, suit: t(`suit.${suit}`) }) : word;
}

function face(code) {
  const [rank, suit] = parts(code);
  const index = (transform) =>
    svg(
      "g",
      { transform },
      svg(
        "text",
        { x: 14, y: 26, textLength: rank === "10" && 22, lengthAdjust: "spacingAndGlyphs" },
        rank,
      ),
      suit && pip(suit, 14, 39, 16),
    );
  return svg("g", { class: `suit-${suit}` }, index(null), index(UPSIDE_DOWN), middle(rank, suit));
}

function back() {
  const lattice = [0, 1, 2, 3, 4].flatMap((row) =>
    [0, 1, 2, 3].map((column) => pip("D", 23 + 18 * column, 23 + 23.5 * row, 22)),
  );
  return svg(
    "g",
    { class: "back" },
    svg("rect", { x: 7, y: 7, width: 86, height: 126, rx: 5 }),
    lattice,
  );
}

/** Cards from `freshFrom` on slide in. */
export const fan = (codes, freshFrom = codes.length) =>
  h(
    "span",
    { class: "fan" },
    codes.map((code, index) =>
      svg(
        "svg",
        {
          class: index < freshFrom ? "card" : "card fresh",
          viewBox: "0 0 100 140",
          role: "img",
          "aria-label": cardName(code),
        },
        svg("rect", { class: "paper", x: 0.5, y: 0.5, width: 99, height: 139, rx: 9 }),
        code === "?" ? back() : face(code),
      ),
    ),
  );

/** Where a whole card would be too small to read, only its rank and suit are drawn. */
export function smallCards(codes) {
  const small = (code) => {
    const [rank, suit] = parts(code);
    const attributes = { role: "img", "aria-label": cardName(code) };
    if (code === "?") return h("span", { class: "card small down", ...attributes });
    const face = [rank, suit && suitIcon(suit)];
    return h("span", { class: `card small suit-${suit}`, ...attributes }, face);
  };
  return h("span", { class: "small-cards" }, codes.map(small));
}

/** The label for a value that the API gave, or for a total or kind that someone told. */
export function worth({ kind, total, soft }) {
  if (kind === "bust" && total) return `${t("kind.bust")}, ${total}`;
  if (kind && kind !== "points" && kind !== "twenty_one") return t(`kind.${kind}`);
  return soft ? t("soft", { total }) : total && String(total);
}

export const badge = (value) => worth(value) && h("span", { class: "badge" }, worth(value));
