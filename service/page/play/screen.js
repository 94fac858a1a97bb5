// The Play screen: a game on one phone, with people and computers in its seats.

import { readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { speakBy, valueIn } from "../rules/catalogue.js";
import { house } from "../rules/house.js";
import { howToPlayButton } from "../rules/how-to-play.js";
import { rulesButton } from "../rules/sheet.js";
import { unlessBlank } from "../settle/table.js";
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
import { offerUndo } from "../ui/undo.js";
import { commentary, felt } from "./felt.js";
import { aloneIn, game, netOf, people, seatName } from "./game.js";
import {
  afterPassing,
  askTable,
  atThisPoint,
  catchUp,
  dealFirst,
  dealNext,
  isBehind,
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

const isPerson = (id) => people(game.value).some((seat) => seat.id === id);

/** The players then have nothing to hide, so the phone need not be covered. */
const allOpen = () => valueIn(game.value.rules, "dealing") === "face_up";

function controlOf(pointer) {
  const [, seat] = /^\/players\/(\d+)\/name$/.exec(pointer) ?? [];
  if (seat && !game.value.seats.length) return `seat-${seat}`;
  return /^(?:\/moves\/\d+)?\/(amount|shoot|kitty)$/.exec(pointer)?.[1];
}

/** A person who banks may put up another kitty than the usual one, or add to the one they have. */
function kittyField(errors, banker, next) {
  if (!usualKitty(next) || !isPerson(banker)) return errors.beside("kitty");
  const kitty = atThisPoint().kitty ?? typed(usualKitty(next));
  const least = next?.kitty ? `, ${t("atLeast", { min: money(next.kitty) })}` : "";
  const typing = (text) => setAtThisPoint({ kitty: text, errors: null });
  const attributes = { placeholder: typed(usualKitty(next)), ...errors.on("kitty") };
  return [
    amountField("kitty", t("kitty") + least, kitty, typing, attributes),
    errors.beside("kitty"),
  ];
}

/** It names the kitty that a person would put up. */
function dealButton(key, banker, next, deal) {
  const typing = isPerson(banker) && usualKitty(next);
  const kitty = typing && readAmount(unlessBlank(atThisPoint().kitty) ?? usualKitty(next)).amount;
  const label = kitty ? t("withKitty", { deal: t(key), amount: money(kitty) }) : t(key);
  return button("deal", label, deal, { ...primary(), "data-face": key });
}

function passButton({ players: [left] }) {
  const facts = { name: seatName(game.value.seats, left.id) };
  const pass = () => {
    const wayBack = game.change((next) => (next.passes = (next.passes ?? 0) + 1));
    offerUndo(wayBack, "handedOver", facts);
    focusOn("#deal");
  };
  return button("pass-bank", t("passBank", facts), pass);
}

function resultKey(net) {
  if (net === 0) return "even";
  return net > 0 ? "won" : "lost";
}

function heading(settlement, alone) {
  if (!alone) return h("h2", {}, t("settled"));
  const net = netOf(settlement, alone);
  const said = t(resultKey(net), { amount: money(Math.abs(net)) });
  return h("h2", { class: gainOrLoss(net) }, said);
}

function ending({ settlement, host }, alone, errors) {
  const next = afterPassing(host.next, game.value.passes);
  const bank =
    next === host.next
      ? settlement?.next_banker.ruling.text
      : t("handedOver", { name: seatName(game.value.seats, next.banker.id) });
  return [
    settlement ? heading(settlement, alone) : h("p", {}, t("void")),
    bank && h("p", { id: "next-bank" }, bank),
    rulesChanged() ? aside(t("newRules")) : next.pack && aside(t("samePack")),
    kittyField(errors, next.banker.id, next),
    dealButton("nextDeal", next.banker.id, next, () => dealNext(next)),
    isPerson(next.banker.id) && passButton(next),
  ];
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
    button("uncover", t("uncover", { name }), () => holdPhone(id), { class: "primary" }),
  ];
}

function whatNext(table, view, alone, errors) {
  if (isBehind(table)) return button("play-on", t("playOn"), () => catchUp(table), primary());
  if (!table.turn) return ending(table, alone, errors);
  if (!view.you) return cover(table.turn, errors);
  if (allOpen() && !alone) return [h("h2", {}, t("turnOf", table.turn)), moves(view, errors)];
  const inTurn = view.you.id === table.turn.id;
  return [
    inTurn && moves(view, errors),
    !alone && button("cover", t("cover"), () => holdPhone(null), { class: !inTurn && "primary" }),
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
    felt(view, viewer, shown !== null && events, game.value.record.kitty),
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
  kittyField(errors, cut.banker),
  dealButton("newDeal", cut.banker, null, () => dealFirst(seats, cut.banker)),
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
    h("div", { class: "line" }, screenTitle(t("play")), record && standingButton()),
    h("div", { class: "line" }, rulesButton(rules), howToPlayButton(rules, { class: "link" })),
    !record && (cut ? afterCut(game.value, errors) : setup(game.value, errors, status(errors))),
    outcome.answer ? dealInPlay(outcome.answer, shown, errors) : record && errors.beside(),
    connection(outcome, t("gameOffline")),
  ];
}
