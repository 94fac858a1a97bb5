// The deal's record as /play takes it. The phone stores it without names and without who is coming
// or going, since those belong to the game's seats and may change in the middle of a deal.

import { seatsOf } from "../settle/table.js";
import { answerTo } from "../state/answers.js";
import { present, seatName } from "./game.js";
import { USUAL_STAKE } from "./stakes.js";

const STAND_INS_STAKE = 1; // or the nearest that the rules allow, for one who left before staking

export const placeOf = ({ id, computer }) =>
  computer ? { id, computer: "best", bets: USUAL_STAKE } : { id };

const eachSeat = (record, change) => ({
  ...record,
  banker: change(record.banker),
  players: record.players.map(change),
});

function asSent(seats, record) {
  const named = (place) => ({ ...place, name: seatName(seats, place.id) });
  const withPresence = (place) => {
    const { left, computer } = seats.find(({ id }) => id === place.id);
    const standIn = left && !computer && { away: true, bets: STAND_INS_STAKE };
    return { ...named(place), leaving: left, ...standIn };
  };
  const dealtIn = seatsOf(record).map(({ id }) => id);
  const joining = present(seats).filter(({ id }) => !dealtIn.includes(id));
  return { ...eachSeat(record, withPresence), joining: joining.map(placeOf).map(named) };
}

export function asStored(record) {
  const bare = ({ id, computer, bets, sticks_on }) =>
    computer ? { id, computer, bets } : { id, sticks_on }; // release 1.0's banker has `sticks_on`
  return { ...eachSeat(record, bare), joining: undefined };
}

export const hosting = (seats, record) => ({
  body: { ...asSent(seats, record), host: true, since: 0 },
});

/** All that an answer depends on, but for the names and the language. */
export const positionIn = ({ seats, record }) => [record, present(seats).map(({ id }) => id)];

export const askTable = (game) =>
  answerTo("game", "play", hosting(game.seats, game.record), { about: positionIn(game) });

export function askHint({ seats, record }, view) {
  const body = { ...asSent(seats, record), view, hint: true };
  return answerTo("hint", "play", { body }, { about: record });
}

export function askReview({ seats, record }) {
  const body = { ...asSent(seats, record), host: true, review: true };
  return answerTo("review", "play", { body }, { about: record });
}
