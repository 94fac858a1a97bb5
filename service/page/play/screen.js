// The Play screen: a game on one phone, with people and computers in its seats.

import { h } from "../dom.js";
import { speakBy, valueIn } from "../rules/catalogue.js";
import { house } from "../rules/house.js";
import { howToPlayButton } from "../rules/how-to-play.js";
import { rulesButton } from "../rules/sheet.js";
import { isBusy, setTab, tab } from "../state/store.js";
import { t } from "../texts.js";
import { button, connection, panel, screenTitle, waitingLine } from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { reasonList } from "../ui/sums.js";
import { atThisPoint, lostCall } from "./calls.js";
import { commentary } from "./commentary.js";
import { betweenDeals, ending, kittyField, moveButton, namingKitty } from "./dealing.js";
import { felt } from "./felt.js";
import { aloneIn, game } from "./game.js";
import { catchUp, dealFirst, isBehind, isOver } from "./host.js";
import { moves } from "./moves.js";
import { endPlayback, eventsShown } from "./playback.js";
import { askTable } from "./record.js";
import { cutCards, setup } from "./setup.js";
import { endGame, standingButton, standingsTold } from "./standing.js";

/** What became of the last call. */
const status = (errors) => [errors.beside(), isBusy("game") && waitingLine(), lostCall()];

/** The players then have nothing to hide, so the phone need not be covered. */
const allOpen = () => valueIn(game.value.rules, "dealing") === "face_up";

function controlOf(pointer) {
  const [, seat] = /^\/players\/(\d+)\/name$/.exec(pointer) ?? [];
  if (seat && !game.value.seats.length) return `seat-${seat}`;
  return /^(?:\/moves\/\d+)?\/(amount|shoot|kitty)$/.exec(pointer)?.[1];
}

function holdPhone(holder) {
  setTab({ holder });
  focusOn("#next");
}

/** While a move is on its way, it is not known who is next. */
function cover({ id, name }, errors) {
  if (isBusy("game")) return h("h2", {}, t("covered"));
  return [
    h("h2", {}, t("passTo", { name })),
    ["amount", "shoot"].map(errors.beside),
    moveButton("uncover", t("uncover", { name }), () => holdPhone(id)),
  ];
}

function whatNext(table, view, alone, errors) {
  const coverCards = () => holdPhone(null);
  if (isBehind(table)) return moveButton("play-on", t("playOn"), () => catchUp(table));
  if (!table.turn) return ending(table, alone, errors);
  if (!view.you) return cover(table.turn, errors);
  if (alone) return moves(view, errors);
  if (allOpen()) return [h("h2", {}, t("turnOf", table.turn)), moves(view, errors)];
  if (view.you.id === table.turn.id) {
    return moves(view, errors, button("cover", t("cover"), coverCards));
  }
  return [
    h("h2", {}, t("nextUp", table.turn)),
    button("cover", t("coverAndPass", table.turn), coverCards, { class: "primary" }),
  ];
}

/** Hidden cards are shown only to one who plays alone, or who has said that they hold the phone. */
function dealInPlay(table, shown, errors) {
  const alone = aloneIn(game.value);
  const holder = allOpen() ? table.turn?.id : tab.holder;
  const viewer = alone || ((table.turn || shown !== null) && holder);
  const view = table.host.views.find(({ id }) => id === viewer)?.view ?? table;
  const events = view.events.slice(0, shown ?? undefined);
  return [
    felt(view, viewer, shown !== null && events, standingsTold()),
    commentary(events),
    h(
      "div",
      { id: "next", tabindex: -1 },
      shown === null
        ? whatNext(table, view, alone, errors)
        : button("skip", t("skip"), endPlayback),
      status(errors),
    ),
    ...(shown === null && isOver(table) ? betweenDeals(table) : []),
    shown === null && table.settlement && panel("rulings", t("why"), reasonList(table.settlement)),
  ];
}

const afterCut = ({ seats, cut }, errors) => [
  cutCards(game.value),
  kittyField(errors, cut.banker),
  moveButton("deal", namingKitty(t("newDeal"), cut.banker), () => dealFirst(seats, cut.banker)),
  status(errors),
  button("change-seats", t("changeSeats"), endGame, { class: "quiet" }),
];

export function playScreen() {
  const { record, cut } = game.value;
  const rules = () => (game.value.record ? game.value.rules : house.value);
  speakBy(rules());
  const outcome = record ? askTable(game.value) : {};
  const errors = placeErrors(
    outcome.errors ?? atThisPoint().errors ?? [],
    outcome.errors ? undefined : controlOf,
  );
  const shown = record ? eventsShown(record) : null;
  return [
    h("div", { class: record && "unseen" }, screenTitle(t("play"))), // the felt needs the room
    h(
      "div",
      { id: "game-links", class: "line" },
      rulesButton(rules),
      howToPlayButton(rules, { class: "link" }),
      record && standingButton(),
    ),
    !record && (cut ? afterCut(game.value, errors) : setup(game.value, errors, status(errors))),
    connection(outcome, t("gameOffline")),
    ...(outcome.answer ? dealInPlay(outcome.answer, shown, errors) : [record && errors.beside()]),
  ];
}
