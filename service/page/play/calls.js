// A call that changes the game, and what became of it.

import { h } from "../dom.js";
import { house } from "../rules/house.js";
import { ask } from "../state/api.js";
import { setTab, tab } from "../state/store.js";
import { language, t } from "../texts.js";
import { focusOn } from "../ui/focus.js";
import { game } from "./game.js";

const LINE_CHECK_MS = 5000;

let lineCheck;

const positionOf = ({ record, seats, passes }) =>
  JSON.stringify([record, seats.map(({ id, left }) => [id, left]), passes]);

const point = () => JSON.stringify([positionOf(game.value), house.value]);

/** What is typed, asked for or refused is forgotten once the game or the house rules move on. */
export const atThisPoint = () => (tab.point?.of === point() ? tab.point : {});

export const setAtThisPoint = (changes) =>
  setTab({ point: { ...atThisPoint(), ...changes, of: point() } });

export function refuse(errors) {
  setAtThisPoint({ errors });
  focusOn("main [aria-invalid], main .error, main .offline p");
}

export const lostCall = () =>
  atThisPoint().offline &&
  h("div", { class: "notice offline" }, h("p", { role: "alert", tabindex: -1 }, t("offline")));

/** A move that was lost is never sent again unasked, so only the notice goes. */
async function clearNoticeIfBack() {
  if (!atThisPoint().offline) return;
  if ((await ask("health")).answer) setAtThisPoint({ offline: false });
  else checkTheLineSoon();
}

function checkTheLineSoon() {
  clearTimeout(lineCheck);
  lineCheck = setTimeout(clearNoticeIfBack, LINE_CHECK_MS);
}

export const watchForTheLine = () => addEventListener("online", clearNoticeIfBack);

/** A foul is shown as an error at the field that was typed. */
function asError({ ruling: { code, text } }) {
  const field = code.startsWith("shoot") ? "shoot" : code.endsWith("_outside_limits") && "amount";
  return { pointer: field ? `/${field}` : "", text, language: language() };
}

/** Gives the answer, unless the call fails or another tab has moved the game on meanwhile. */
export async function call(path, request) {
  const before = positionOf(game.value);
  setAtThisPoint({ errors: null, offline: false });
  const { answer, errors, offline } = await ask(path, request);
  game.follow();
  if (before !== positionOf(game.value)) return null;
  if (answer && !answer.foul) return answer;
  setAtThisPoint({ offline });
  if (offline) checkTheLineSoon();
  refuse(answer ? [asError(answer.foul)] : errors);
  return null;
}
