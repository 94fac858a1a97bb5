// What has happened in the deal, in the API's sentences.

import { h } from "../dom.js";
import { t } from "../texts.js";
import { iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/** That the deal is settled is left to the heading below. */
const lines = (events) =>
  events.filter(({ type }) => type !== "settled").map(({ text }) => h("li", {}, text));

/** The styles show only the latest sentences, each one whole. A button opens all of them. */
export function commentary(events) {
  const showAll = () =>
    openDialog(() => ({
      title: t("commentary"),
      body: h("div", { id: "whole-commentary", class: "prose" }, h("ol", {}, lines(events))),
    }));
  const log = { id: "commentary", role: "log", "aria-label": t("commentary") };
  return h(
    "div",
    { class: "line" },
    h("div", log, h("ol", {}, lines(events))),
    events.length > 0 && iconButton("all-commentary", "≡", t("wholeCommentary"), showAll),
  );
}
