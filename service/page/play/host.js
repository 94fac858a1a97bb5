// The calls that carry a game on. The page is /play's host, and stores only what came back, so a
// lost answer changes nothing and a move can never be made unseen.

import { bare, hundredths, readAmount, withBareLimits } from "../amounts.js";
import { valueIn } from "../rules/catalogue.js";
import { house, sameRules } from "../rules/house.js";
import { seatsOf, unlessBlank } from "../settle/table.js";
import { alreadyAnswered } from "../state/answers.js";
import { same } from "../state/shape.js";
import { oneAtATime, setTab } from "../state/store.js";
import { ownError } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { dropUndo } from "../ui/undo.js";
import { atThisPoint, call, refuse } from "./calls.js";
import { game, personIn, seatName } from "./game.js";
import { playBack } from "./playback.js";
import { asStored, hosting, placeOf, positionIn } from "./record.js";
import { fits } from "./stakes.js";

const USUAL_KITTY = 50;
const DRAW_FACE_DOWN = ["buy", "split", "burn"];

/** The bet of each person who may bet now, and whose last stake is still allowed. */
function repeatedBets(seats, { host }) {
  return host.views.flatMap(({ id, view: { you } }) => {
    const { stake } = seats.find((seat) => seat.id === id);
    const mayRepeat = you?.legal.includes("bet") && fits(stake, you.actions.bet);
    return mayRepeat ? { action: "bet", by: id, amount: bare(stake) } : [];
  });
}

/** Asks until it is a person's turn. With `repeatsStakes`, each stakes what they did last. */
async function playOn(seats, record, repeatsStakes) {
  const answer = await call("play", hosting(seats, record));
  if (!answer) return null;
  const bets = repeatsStakes ? repeatedBets(seats, answer) : [];
  if (!answer.host.more && !bets.length) return answer;
  const moves = [...answer.host.record.moves, ...bets];
  return playOn(seats, { ...answer.host.record, moves }, repeatsStakes);
}

/** The record and what it paid are stored in one write, so a deal counts exactly once. */
async function advance(seats, record, { move, since = 0, repeatsStakes, isCounted }, edit) {
  const answer = await playOn(seats, record, repeatsStakes);
  if (!answer) return;
  const kept = asStored(answer.host.record);
  const { settlement } = answer;
  const stored = game.change((next) => {
    Object.assign(next, { seats: structuredClone(seats), record: kept, cut: null, passes: 0 });
    edit(next, answer);
    if (!settlement || isCounted) return;
    const nets = seatsOf(settlement).map(({ id, net }) => [id, hundredths(net)]);
    next.results.push(Object.fromEntries(nets));
  });
  if (!stored) return;
  dropUndo("play");
  // A bought card may end the turn, and its owner must see it before the phone moves on.
  const keepsPhone = move && (answer.turn?.id === move.by || DRAW_FACE_DOWN.includes(move.action));
  if (!keepsPhone) setTab({ holder: null });
  alreadyAnswered("game", "play", hosting(seats, kept), positionIn(game.value), answer);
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

/** The deal has ended, and what it paid is in the results. */
export const isOver = (table) => !table.turn && !isBehind(table);

export const catchUp = (table) =>
  oneAtATime("game", () => {
    const { seats, record } = game.value;
    return advance(seats, record, { since: table.event_count }, () => {});
  });

/** The kitty that a deal opens with unless the banker types another, if the rules have one. */
export const usualKitty = (next) => valueIn(house.value, "shoot") && (next?.kitty || USUAL_KITTY);

export const rulesChanged = () => !sameRules(game.value.rules, house.value);

function deal(seats, [banker, ...players], next, repeatsStakes) {
  const rules = house.value;
  const usual = usualKitty(next);
  const typed = personIn(banker) && unlessBlank(atThisPoint().kitty);
  if (usual && typed && readAmount(typed).amount < next?.kitty) {
    return refuse([ownError("error.kittyShrinks", "/kitty", { min: next.kitty })]);
  }
  const place = (id) => placeOf(seats.find((seat) => seat.id === id));
  const record = {
    banker: place(banker),
    players: players.map(place),
    pack: next && !rulesChanged() ? next.pack : undefined,
    deal_number: next?.deal_number,
    kitty: usual ? bare(typed || usual) : undefined,
    rules: withBareLimits(rules),
  };
  const keepRules = (draft) => (draft.rules = rules);
  return oneAtATime("game", () => advance(seats, record, { repeatsStakes }, keepRules));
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

/**
 * Someone joins or leaves the `table`. A stand-in's moves are stored with the new seats, so nobody
 * can see them and then take them back.
 */
export const reseat = (table, seats) =>
  oneAtATime("game", () => {
    const { record, passes } = game.value;
    const isCounted = isOver(table);
    const passedTo = passes && afterPassing(table.host.next, passes).banker.id;
    const keepThePass = (next, { host }) => {
      const place = passedTo ? seatsOf(host.next).findIndex(({ id }) => id === passedTo) : 0;
      next.passes = Math.max(place, 0);
    };
    return advance(seats, record, { since: table.event_count, isCounted }, keepThePass);
  });

export function dealNext(next, repeatsStakes) {
  const ids = seatsOf(next).map(({ id }) => id);
  return deal(game.value.seats, ids, next, repeatsStakes);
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
