// Whom the rules favour, as a range on a scale from the players to the banker.

import { h, svg } from "../dom.js";
import { answerTo } from "../state/answers.js";
import { percent, t } from "../texts.js";
import { aside } from "../ui/controls.js";

const REACHES = [0.1, 0.25, 1]; // few, so that the scale stays still while rules are tried

/** The slower end is asked for once the first is in, and so never for rules that are refused. */
export function askEdges(rules) {
  const fixed = answerTo("odds", "odds", { query: { ...rules, best_play: false } });
  return { fixed, best: fixed.answer ? answerTo("best", "odds", { query: rules }) : fixed };
}

function scale(ends) {
  const known = Object.entries(ends).filter(([, share]) => share != null);
  const furthest = Math.max(0, ...known.map(([, share]) => Math.abs(share)));
  const reach = REACHES.find((each) => each >= furthest) ?? furthest;
  const x = (share) => `${50 + (47 * share) / reach}%`;
  const line = (from, to, kind) => svg("line", { class: kind, x1: from, x2: to, y1: 8, y2: 8 });
  return svg(
    "svg",
    { id: "scale", "aria-hidden": "true" },
    line("0", "100%", "axis"),
    svg("line", { class: "axis", x1: "50%", x2: "50%", y1: 1, y2: 15 }),
    known.length === 2 && line(x(ends.fixed), x(ends.best), "range"),
    known.map(([end, share]) => svg("circle", { key: end, class: end, cx: x(share), cy: 8, r: 6 })),
    svg("text", { x: "0", y: 28, "text-anchor": "start" }, t("scale.players")),
    svg("text", { x: "50%", y: 28, "text-anchor": "middle" }, t("scale.even")),
    svg("text", { x: "100%", y: 28, "text-anchor": "end" }, t("scale.banker")),
  );
}

function figure(share, { answer, pending, offline }) {
  if (share == null) {
    if (offline) return t("needsConnection");
    if (answer) return t("unsolved");
    return pending ? "…" : "–";
  }
  const side = t(share > 0 ? "bankerAhead" : "playerAhead");
  return [h("b", {}, percent(Math.abs(share), 2)), " ", side];
}

export function edgePanel(asked) {
  const ends = {
    fixed: asked.fixed.answer?.banker_edge,
    best: asked.best.answer?.best_play.banker_edge,
  };
  const row = (end) =>
    h(
      "p",
      { class: end, role: "status" },
      h("span", {}, t(`edge.${end}`)),
      h("span", { id: `edge-${end}` }, figure(ends[end], asked[end])),
    );
  return [
    h(
      "section",
      { class: "felt edge" },
      h("h2", {}, t("edge")),
      scale(ends),
      Object.keys(ends).map(row),
    ),
    aside(t("fullTable")),
  ];
}

export const edgeInWords = ({ best: { answer } }) =>
  answer && aside(answer.best_play.text, " ", h("b", {}, `${t("edge.fixed")}: `), answer.assumes);

/** It goes by the last answer, so that the note does not come and go with each change. */
export const leftOutOfEdge = ({ fixed }, name) =>
  (fixed.answer ?? fixed.earlier?.answer)?.ignores?.includes(name) &&
  aside(t(name === "max_stake" ? "stakesNotInEdge" : "notInEdge"));
