// Whom the rules favour, in one sentence. That depends on how well the banker plays, so it is a
// range from a banker who follows a fixed rule to one who plays best.

import { h } from "../dom.js";
import { answerTo } from "../state/answers.js";
import { percent, t } from "../texts.js";
import { aside } from "../ui/controls.js";

/** The slower end is asked for once the first is in, and so never for rules that are refused. */
export function askEdges(rules) {
  const fixed = answerTo("odds", "odds", { query: { ...rules, best_play: false } });
  return { fixed, best: fixed.answer ? answerTo("best", "odds", { query: rules }) : fixed };
}

const size = (edge) => percent(Math.abs(edge), 2);

const side = (edge) => t(edge > 0 ? "favour.banker" : "favour.players");

/** The range has one end where the banker has no choice, or the other end is not known. */
function sentence(fixed, best) {
  const facts = { side: side(fixed), size: size(fixed) };
  if (best == null) return t("favour.fixedOnly", facts);
  if (side(fixed) !== side(best)) return t("favour.either", { ...facts, best: size(best) });
  if (size(fixed) === size(best)) return t("favour.one", facts);
  const [least, most] = [fixed, best].map(Math.abs).sort((one, other) => one - other);
  return t("favour.range", { ...facts, least: size(least), most: size(most) });
}

function favour({ fixed, best }) {
  if (fixed.answer) return sentence(fixed.answer.banker_edge, best.answer?.best_play.banker_edge);
  if (fixed.errors) return t("favour.refused");
  return t(fixed.offline ? "favour.offline" : "favour.pending");
}

export const edgePanel = (edges) =>
  h("p", { id: "favour", class: "felt edge", role: "status" }, favour(edges));

export const edgeInWords = ({ best: { answer } }) =>
  answer &&
  h(
    "details",
    { id: "edge-method" },
    h("summary", {}, t("edgeMethod")),
    aside(answer.best_play.text),
    aside(h("b", {}, `${t("fixedBanker")}: `), answer.assumes),
  );

/**
 * It goes by the last answer, so that the note does not come and go with each change. The maximum
 * stake has none, as that would move the first controls just when a finger is on its way to them.
 */
export const leftOutOfEdge = ({ fixed }, name) =>
  name !== "max_stake" &&
  (fixed.answer ?? fixed.earlier?.answer)?.ignores?.includes(name) &&
  aside(t("notInEdge"));
