// The Play screen: a game on one phone, with people and computers in its seats.

import { h } from "../dom.js";
import { house } from "../rules/house.js";
import { howToPlayButton } from "../rules/how-to-play.js";
import { rulesButton } from "../rules/sheet.js";
import { isBusy, setTab, tab } from "../state/store.js";
import { money, t, typed } from "../texts.js";
import {
  amountField,
  aside,
  button,
  connection,
  panel,
  screenTitle,
  waitingLine,
} from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { gainOrLoss, reasonList } from "../ui/sums.js";
import { commentary, felt } from "./felt.js";
import { aloneIn, game, netOf, people } from "./game.js";
import {
  askTable,
  atThisPoint,
  dealFirst,
  dealNext,
  rulesChanged,
  setAtThisPoint,
  usualKitty,
} from "./host.js";
import { moves } from "./moves.js";
import { endPlayback, eventsShown } from "./playback.js";
import { cutCards, setup } from "./setup.js";
import { endGame, standingButton } from "./standing.js";

const primary = () => ({ class: "primary", "aria-busy": String(isBusy("game")) });

/** What became of the last call. */
const status = (errors) => [
  errors.beside(),
  isBusy("game") && waitingLine(),
  atThisPoint().offline &&
    h("div", { class: "notice offline" }, h("p", { role: "alert", tabindex: -1 }, t("offline"))),
];

/** A person who banks may put up another kitty than the usual one. */
function kittyField(banker, next) {
  if (!usualKitty(next) || !people(game.value).some(({ id }) => id === banker)) return null;
  const kitty = atThisPoint().kitty ?? typed(usualKitty(next));
  return amountField("kitty", t("kitty"), kitty, (text) =>
    setAtThisPoint({ kitty: text, errors: null }),
  );
}

function heading(settlement, alone) {
  if (!alone) return h("h2", {}, t("settled"));
  const net = netOf(settlement, alone);
  const said = t(net > 0 ? "won" : net < 0 ? "lost" : "even", { amount: money(Math.abs(net)) });
  return h("h2", { class: gainOrLoss(net) }, said);
}

function ending({ settlement, host: { next } }, alone) {
  return [
    settlement ? heading(settlement, alone) : h("p", {}, t("void")),
    settlement && h("p", { id: "next-bank" }, settlement.next_banker.ruling.text),
    rulesChanged() ? aside(t("newRules")) : next.pack && aside(t("samePack")),
    kittyField(next.banker.id, next),
    button("deal", t("nextDeal"), () => dealNext(next), primary()),
  ];
}

function holdPhone(holder) {
  setTab({ holder });
  focusOn("#next");
}

const cover = ({ id, name }) => [
  h("h2", {}, t("passTo", { name })),
  button("uncover", t("uncover", { name }), () => holdPhone(id), { class: "primary" }),
];

function whatNext(table, view, alone, errors) {
  if (!table.turn) return ending(table, alone);
  if (!view.you) return cover(table.turn);
  if (view.you.id === table.turn.id) return moves(view, errors);
  return button("cover", t("cover"), () => holdPhone(null), { class: "primary" });
}

/** Hidden cards are shown only to one who plays alone, or who has said that they hold the phone. */
function dealInPlay(table, shown, errors) {
  const alone = aloneIn(game.value);
  const viewer = alone || ((table.turn || shown !== null) && tab.holder);
  const view = table.host.views.find(({ id }) => id === viewer)?.view ?? table;
  const events = view.events.slice(0, shown ?? undefined);
  return [
    felt(view, viewer, shown !== null && events),
    commentary(events),
    h(
      "div",
      { id: "next", tabindex: -1 },
      shown === null
        ? whatNext(table, view, alone, errors)
        : button("skip", t("skip"), endPlayback),
      status(errors),
    ),
    shown === null && table.settlement && panel("rulings", t("why"), reasonList(table.settlement)),
  ];
}

const afterCut = ({ seats, cut }, errors) => [
  cutCards(game.value),
  kittyField(cut.banker),
  button("deal", t("newDeal"), () => dealFirst(seats, cut.banker), primary()),
  status(errors),
  button("change-seats", t("changeSeats"), endGame, { class: "quiet" }),
];

export function playScreen() {
  const { record, cut, results } = game.value;
  const outcome = record ? askTable(game.value) : {};
  const errors = placeErrors(outcome.errors ?? atThisPoint().errors ?? []);
  const shown = record ? eventsShown(record) : null;
  const untold = shown !== null && outcome.answer?.settlement; // the tally must not give it away
  const rules = () => (game.value.record ? game.value.rules : house.value);
  return [
    h(
      "div",
      { class: "line" },
      screenTitle(t("play")),
      record && standingButton(untold ? results.slice(0, -1) : results),
    ),
    h("div", { class: "line" }, rulesButton(rules), howToPlayButton(rules, { class: "link" })),
    !record && (cut ? afterCut(game.value, errors) : setup(game.value, status(errors))),
    outcome.answer ? dealInPlay(outcome.answer, shown, errors) : record && errors.beside(),
    connection(outcome, t("gameOffline")),
  ];
}
