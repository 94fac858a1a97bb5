// One deal as it is typed in. Amounts stay as they were typed.

import { priced, readAmount } from "../amounts.js";
import { isCard } from "../cards.js";
import { newId } from "../state/ids.js";
import { flag, list, object, optional, text, whole } from "../state/shape.js";

const TOLD = object({
  cards: optional(list(isCard)),
  total: optional(whole),
  kind: optional(text),
});

const HAND = object({
  told: TOLD,
  buys: list(text),
  shoot: optional(text),
  surrendered: optional(flag),
});

/** `who` says how a seat is known: by a person's id in an evening, and by name in a link. */
export const tableShape = (who) =>
  object({
    id: optional(text),
    banker: object({ ...who, told: TOLD }),
    players: list(object({ ...who, stake: text, insurance: optional(text), hands: list(HAND, 1) })),
    doubled: optional(flag),
    kitty: optional(text),
    dealNumber: optional(whole),
    stands: optional(text),
  });

export const newHand = () => ({ told: {}, buys: [] });

export const newSeat = (person, stake = "") => ({ person, stake, hands: [newHand()] });

export const newTable = (banker, players) => ({
  id: newId(),
  banker: { person: banker, told: {} },
  players,
  stands: "",
});

export const seatsOf = (table) => [table.banker, ...table.players];

export const seated = (table) => seatsOf(table).map((seat) => seat.person);

export const toldIn = ({ cards, total, kind }) => ({ cards, total, kind });

export const isTold = ({ told }) => Boolean(told.cards?.length || told.total || told.kind);

/** A hand that was surrendered needs no cards. */
export const isEmpty = (hand) => !isTold(hand) && !hand.surrendered;

export const hasCards = (table) =>
  isTold(table.banker) || table.players.some(({ hands }) => !hands.every(isEmpty));

/** Version 3 only adds these, but a page that knows version 2 would settle without them. */
export const versionOf = (tables) =>
  tables
    .flatMap(({ players }) => players)
    .some(({ insurance, hands }) => insurance || hands.some((hand) => hand.surrendered))
    ? 3
    : 2;

/** What is left is another deal, so it has another id. */
export function clearCards(table) {
  Object.assign(table, { id: newId(), doubled: false, asked: false, stands: "" });
  table.banker.told = {};
  for (const seat of table.players)
    Object.assign(seat, { hands: [newHand()], insurance: undefined });
}

/** The same deal, with `who(seat, place)` in the place of whatever told the seats apart. */
export function withSeats({ id, banker, players, doubled, kitty, dealNumber, stands }, who) {
  return {
    id,
    banker: { ...who(banker, 0), told: banker.told },
    players: players.map((seat, index) => ({
      ...who(seat, index + 1),
      stake: seat.stake,
      insurance: seat.insurance,
      hands: seat.hands,
    })),
    doubled,
    kitty,
    dealNumber,
    stands,
  };
}

/** The same deal, with `change(typed, pointer)` in the place of each amount. */
export function withAmounts(table, change) {
  const hand = (each, at) => ({
    ...each,
    buys: each.buys.map((buy, index) => change(buy, `${at}/buys/${index}`)),
    shoot: unlessBlank(each.shoot) && change(each.shoot, `${at}/shoot`),
  });
  return {
    ...table,
    kitty: unlessBlank(table.kitty) && change(table.kitty, "/kitty"),
    players: table.players.map((seat, place) => ({
      ...seat,
      stake: change(seat.stake, `/players/${place}/stake`),
      insurance:
        unlessBlank(seat.insurance) && change(seat.insurance, `/players/${place}/insurance`),
      hands: seat.hands.map((each, index) => hand(each, `/players/${place}/hands/${index}`)),
    })),
  };
}

/** Each as `{typed, pointer}`. */
export function amountsIn(table) {
  const amounts = [];
  withAmounts(table, (typed, pointer) => amounts.push({ typed, pointer }));
  return amounts;
}

/** As the API takes it, where a shoot or an insurance of nothing is left out. */
export const pricedIn = (table, currency) =>
  withAmounts(table, (typed, pointer) =>
    /(shoot|insurance)$/.test(pointer) && readAmount(typed).amount === 0
      ? ""
      : priced(typed, currency),
  );

export const unlessBlank = (typed) => (typed?.trim() ? typed : undefined);

/** A kitty that is left blank is the one `carried` over from the deal before. */
export const withKitty = ({ table, carried }) =>
  carried && !unlessBlank(table.kitty) ? { ...table, kitty: String(carried) } : table;

/** A request for /settle, and a deal for /ledger. `who` gives the fields that name a person. */
export function asDeal(table, rules, who) {
  return {
    banker: { ...who(table.banker.person), ...toldIn(table.banker.told) },
    players: table.players.map(({ person, stake, insurance, hands }) => ({
      ...who(person),
      stake: unlessBlank(stake),
      insurance: unlessBlank(insurance),
      hands: hands.map((hand) => ({
        ...toldIn(hand.told),
        buys: hand.buys,
        shoot: unlessBlank(hand.shoot),
        surrendered: hand.surrendered || undefined,
      })),
    })),
    banker_doubled: table.doubled ?? false,
    kitty: unlessBlank(table.kitty),
    deal_number: table.dealNumber,
    rules,
  };
}
