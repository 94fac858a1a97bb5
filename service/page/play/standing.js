// How the game stands and who is in it, squaring it up, and starting again.

import { h } from "../dom.js";
import { answerTo } from "../state/answers.js";
import { t } from "../texts.js";
import { askFirst } from "../ui/confirm.js";
import { aside, button, connection } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { placeErrors } from "../ui/errors.js";
import { share } from "../ui/share.js";
import { netList, paymentList, squaringUpText, winnerFirst } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { lostCall } from "./calls.js";
import { game, standings } from "./game.js";
import { eventsShown } from "./playback.js";
import { askTable } from "./record.js";
import { comingOrGoing, joiningForm } from "./seating.js";

export function endGame() {
  const ended = { seats: [], cut: null, record: null, results: [] };
  closeDialog();
  offerUndo(
    game.change((next) => Object.assign(next, ended)),
    "gameEnded",
  );
}

function startAgain() {
  const count = game.value.results.length;
  if (count) askFirst(game, "deleteStandings", t("standingsGo", { count }), endGame);
  else endGame();
}

/** A deal that is still being played back must not be given away. */
function resultsTold() {
  const { record, results } = game.value;
  const untold = record && eventsShown(record) !== null && askTable(game.value).answer?.settlement;
  return untold ? results.slice(0, -1) : results;
}

export const standingsTold = () => standings(game.value.seats, resultsTold());

function squaringUp(fields) {
  const { seats } = game.value;
  const results = resultsTold();
  if (!seats.length) return null;
  const balances = standings(seats, results);
  const outcome = answerTo("standing", "ledger", { body: { balances } });
  const { answer } = outcome;
  const table = game.value.record && askTable(game.value).answer;
  const presence = (seat) => table && comingOrGoing(table, seat);
  const shareSums = () => share({ text: squaringUpText(results.length, balances, answer) });
  return {
    title: t("standing"),
    body: [
      aside(t("finishedDeals")),
      h("div", { id: "standings" }, netList(winnerFirst(balances), "", presence)),
      lostCall(),
      table && joiningForm(table, fields),
      aside(t("comingAndGoing")),
      h("h3", {}, t("squareUp")),
      answer && h("div", { id: "square-up" }, paymentList(answer.payments)),
      placeErrors(outcome.errors).beside(),
      connection(outcome),
      answer && button("share-sums", t("shareSums"), shareSums),
      button("new-game", t("newGame"), startAgain),
    ],
  };
}

export const standingButton = () =>
  button("standing", t("standing"), () => openDialog(squaringUp), { class: "small" });
