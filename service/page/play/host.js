// The calls that carry a game on. The page is /play's host, and stores only what came back, so a
// lost answer changes nothing and a move can never be made unseen.

import { bare, hundredths, readAmount, withBareLimits } from "../amounts.js";
import { valueIn } from "../rules/catalogue.js";
import { house, sameRules } from "../rules/house.js";
import { seatsOf, unlessBlank } from "../settle/table.js";
import { alreadyAnswered, answerTo } from "../state/answers.js";
import { ask } from "../state/api.js";
import { same } from "../state/shape.js";
import { oneAtATime, setTab, tab } from "../state/store.js";
import { language } from "../texts.js";
import { ownError } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { dropUndo } from "../ui/undo.js";
import { game, people, seatName } from "./game.js";
import { playBack } from "./playback.js";

export const USUAL_STAKE = 10;
const USUAL_KITTY = 50;
const DRAW_FACE_DOWN = ["buy", "split", "burn"];

const eachSeat = (record, change) => ({
  ...record,
  banker: change(record.banker),
  players: record.players.map(change),
});

// Names are put in for each request, as those of unnamed seats follow the language.
const named = (seats, record) =>
  eachSeat(record, (place) => ({ ...place, name: seatName(seats, place.id) }));

const hosting = (seats, record) => ({ body: { ...named(seats, record), host: true, since: 0 } });

export const askTable = ({ seats, record }) =>
  answerTo("game", "play", hosting(seats, record), { about: record });

export function askHint({ seats, record }, view) {
  const body = { ...named(seats, record), view, hint: true };
  return answerTo("hint", "play", { body }, { about: record });
}

const positionOf = ({ record, seats, passes }) => JSON.stringify([record ?? seats, passes]);

const point = () => JSON.stringify([positionOf(game.value), house.value]);

/** What is typed, asked for or refused is forgotten once the game or the house rules move on. */
export const atThisPoint = () => (tab.point?.of === point() ? tab.point : {});

export const setAtThisPoint = (changes) =>
  setTab({ point: { ...atThisPoint(), ...changes, of: point() } });

export function refuse(errors) {
  setAtThisPoint({ errors });
  focusOn("main [aria-invalid], main .error, main .offline p");
}

/** A foul is shown as an error at the field that was typed. */
function asError({ ruling: { code, text } }) {
  const field = code.startsWith("shoot") ? "shoot" : code.endsWith("_outside_limits") && "amount";
  return { pointer: field ? `/${field}` : "", text, language: language() };
}

/** Gives the answer, unless the call fails or another tab has moved the game on meanwhile. */
async function call(path, request) {
  const before = positionOf(game.value);
  setAtThisPoint({ errors: null, offline: false });
  const { answer, errors, offline } = await ask(path, request);
  game.follow();
  if (before !== positionOf(game.value)) return null;
  if (answer && !answer.foul) return answer;
  setAtThisPoint({ offline });
  refuse(answer ? [asError(answer.foul)] : errors);
  return null;
}

/** The record and what it paid are stored in one write, so a deal counts exactly once. */
async function advance(seats, record, { move, since = 0 }, edit) {
  let answer = await call("play", hosting(seats, record));
  while (answer?.host.more) answer = await call("play", hosting(seats, answer.host.record));
  if (!answer) return;
  const kept = eachSeat(answer.host.record, (place) => ({ ...place, name: undefined }));
  const { settlement } = answer;
  const stored = game.change((next) => {
    Object.assign(next, { seats: structuredClone(seats), record: kept, cut: null, passes: 0 });
    edit(next);
    if (!settlement) return;
    const nets = seatsOf(settlement).map(({ id, net }) => [id, hundredths(net)]);
    next.results.push(Object.fromEntries(nets));
  });
  if (!stored) return;
  dropUndo("play");
  // A bought card may end the turn, and its owner must see it before the phone moves on.
  const keepsPhone = move && (answer.turn?.id === move.by || DRAW_FACE_DOWN.includes(move.action));
  if (!keepsPhone) setTab({ holder: null });
  alreadyAnswered("game", "play", hosting(seats, kept), kept, answer);
  playBack(kept, answer.events, since);
}

/** `table` is the answer on which the move was chosen. */
export const makeMove = (table, move) =>
  oneAtATime("game", () => {
    const { seats, record } = game.value;
    const moves = [...record.moves, move];
    return advance(seats, { ...record, moves }, { move, since: table.event_count }, (next) => {
      if (move.action === "bet") next.seats.find(({ id }) => id === move.by).stake = move.amount;
    });
  });

/** A game that release 2.0 stored may still wait for a move that the host now makes unasked. */
export const isBehind = ({ host }) => host.record.moves.length > game.value.record.moves.length;

export const catchUp = (table) =>
  oneAtATime("game", () => {
    const { seats, record } = game.value;
    return advance(seats, record, { since: table.event_count }, () => {});
  });

/** The kitty that a deal opens with unless the banker types another, if the rules have one. */
export const usualKitty = (next) => valueIn(house.value, "shoot") && (next?.kitty || USUAL_KITTY);

export const rulesChanged = () => !sameRules(game.value.rules, house.value);

function deal(seats, [banker, ...players], next) {
  const rules = house.value;
  const usual = usualKitty(next);
  const typed =
    people(game.value).some(({ id }) => id === banker) && unlessBlank(atThisPoint().kitty);
  if (usual && typed && readAmount(typed).amount < next?.kitty) {
    return refuse([ownError("error.kittyShrinks", "/kitty", { min: next.kitty })]);
  }
  const place = (id) =>
    seats.find((seat) => seat.id === id).computer
      ? { id, computer: "best", bets: USUAL_STAKE }
      : { id };
  const record = {
    banker: place(banker),
    players: players.map(place),
    pack: next && !rulesChanged() ? next.pack : undefined,
    deal_number: next?.deal_number,
    kitty: usual ? bare(typed || usual) : undefined,
    rules: withBareLimits(rules),
  };
  return oneAtATime("game", () => advance(seats, record, {}, (draft) => (draft.rules = rules)));
}

export function dealFirst(seats, banker) {
  const ids = seats.map(({ id }) => id);
  const place = ids.indexOf(banker);
  return deal(seats, [...ids.slice(place), ...ids.slice(0, place)]);
}

/** The next deal once the bank has been passed so many seats to the left. The kitty is not passed. */
export function afterPassing(next, passes = 0) {
  const seats = seatsOf(next);
  const place = passes % seats.length;
  const [banker, ...players] = [...seats.slice(place), ...seats.slice(0, place)];
  return place ? { banker, players, pack: next.pack } : next;
}

export function dealNext(next) {
  const ids = seatsOf(next).map(({ id }) => id);
  return deal(game.value.seats, ids, next);
}

export const cutForBank = () =>
  oneAtATime("game", async () => {
    const seats = game.value.lineup;
    const players = seats.map(({ id }) => ({ id, name: seatName(seats, id) }));
    const answer = await call("cut", { body: { players, rules: withBareLimits(house.value) } });
    if (!answer || !same(seats, game.value.lineup)) return;
    const rounds = answer.cuts.map((round) => round.map(({ id, card }) => ({ id, card })));
    const cut = { rounds, banker: answer.banker_id };
    game.change((next) => Object.assign(next, { seats: structuredClone(seats), cut }));
    dropUndo("play");
    focusOn("#deal");
  });
