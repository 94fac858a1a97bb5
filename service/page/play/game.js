// The game on this phone as it is kept: who plays, the deal's record, and what each deal paid.

import { isCard } from "../cards.js";
import { onAnyKeyboard } from "../evening/people.js";
import { RULES } from "../rules/house.js";
import { seatsOf } from "../settle/table.js";
import { newId } from "../state/ids.js";
import { distinct, flag, list, object, optional, text, values, whole } from "../state/shape.js";
import { Slice } from "../state/store.js";
import { t } from "../texts.js";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;

const SEAT = object({
  id: text,
  name: text,
  computer: flag,
  stake: optional(text),
  left: optional(flag),
});
const PLACE = object({ id: text });

const PARTS = object({
  lineup: list(SEAT, FEWEST_SEATS),
  seats: list(SEAT),
  cut: optional(object({ rounds: list(list(object({ id: text, card: isCard }))), banker: text })),
  record: optional(object({ banker: PLACE, players: list(PLACE), moves: list(object({})) })),
  rules: optional(RULES),
  passes: optional(whole),
  results: list(values(whole)),
});

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

function GAME(value) {
  if (!PARTS(value)) return false;
  const { seats, cut, record, rules, results } = value;
  const ids = seats.map(({ id }) => id);
  const places = [
    ...(record ? seatsOf(record) : []),
    ...(cut ? [{ id: cut.banker }, ...cut.rounds.flat()] : []),
  ];
  return (
    distinct(ids) &&
    (!record || Boolean(rules)) &&
    [...places.map(({ id }) => id), ...results.flatMap(Object.keys)].every((id) =>
      ids.includes(id),
    ) &&
    results.every((nets) => sumOf(Object.values(nets)) === 0)
  );
}

export const newSeat = (computer) => ({ id: newId(), name: "", computer });

export const game = new Slice({
  key: "game.2",
  version: 2,
  fits: GAME,
  fresh: () => ({ lineup: [false, false, true].map(newSeat), seats: [], results: [] }),
});

/** A seat without a name is numbered among its kind, unless it is the only one. */
export function seatName(seats, id) {
  const { name, computer } = seats.find((seat) => seat.id === id);
  if (name.trim()) return name.trim();
  const alike = seats.filter((seat) => seat.computer === computer);
  if (alike.length === 1) return t(computer ? "theComputer" : "thePlayer");
  const number = alike.findIndex((seat) => seat.id === id) + 1;
  return t(computer ? "computer" : "player", { number });
}

/** The `index` and `name` of the first seat that is called the same as an earlier one. */
export function namesake(seats) {
  const names = seats.map(({ id }) => seatName(seats, id));
  const keys = names.map(onAnyKeyboard);
  const index = keys.findIndex((key, place) => keys.indexOf(key) < place);
  return index < 0 ? null : { index, name: names[index] };
}

export const present = (seats) => seats.filter(({ left }) => !left);

export const people = ({ seats }) => present(seats).filter((seat) => !seat.computer);

/** The seat with this id, if it is that of a person who is still in the game. */
export const personIn = (id) => people(game.value).find((seat) => seat.id === id);

/** The id of the game's one person, if it has just one. One who has left counts until the next deal. */
export function aloneIn({ seats, record }) {
  const isDealtIn = (id) => seatsOf(record).some((place) => place.id === id);
  const [first, second] = seats.filter((it) => !it.computer && (!it.left || isDealtIn(it.id)));
  return second ? undefined : first?.id;
}

/** `results` has each deal's nets in hundredths, by id. */
export const standings = (seats, results) =>
  seats.map(({ id }) => ({
    id,
    name: seatName(seats, id),
    net: sumOf(results.map((nets) => nets[id] ?? 0)) / 100,
  }));
