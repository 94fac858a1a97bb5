// Sitting down, getting up and changing places. Each of these changes the table that it is given.

import { hasCards, newSeat, newTable, seated, seatsOf } from "../settle/table.js";
import { calledSo, personOf } from "./people.js";

/** Blank for someone who has not staked yet. */
const lastStake = (evening, id) => personOf(evening, id).stake ?? "";

function rememberStakes(evening, seats) {
  for (const { person, stake } of seats) if (stake.trim()) personOf(evening, person).stake = stake;
}

/** Someone who sat out gets their old place, if the neighbour on their right is still there. */
export function sitDown(evening, table, id) {
  const person = personOf(evening, id);
  const neighbour = seated(table).indexOf(person.after);
  const place = neighbour < 0 ? table.players.length : neighbour;
  table.players.splice(place, 0, newSeat(id, lastStake(evening, id)));
  if (table === evening.table) person.left = false;
  return place;
}

/** For a newcomer's seat, where the name that is typed is of someone who was here before. */
export function recallStake(evening, table, place) {
  const seat = seatsOf(table)[place];
  const known = calledSo(evening, personOf(evening, seat.person).name, seated(table));
  if (known?.stake && !seat.stake.trim()) seat.stake = known.stake;
}

export function getUp(evening, table, id) {
  const place = seated(table).indexOf(id);
  const seats = table.players.splice(place - 1, 1);
  if (table !== evening.table) return;
  rememberStakes(evening, seats);
  personOf(evening, id).after = seated(table)[place - 1];
}

export function moveSeat({ players }, id, steps) {
  const index = players.findIndex((seat) => seat.person === id);
  players.splice(index + steps, 0, ...players.splice(index, 1));
}

/** Nobody moves: the circle is only counted from the new banker. */
export function handOverBank(evening, table, id) {
  const place = seated(table).indexOf(id);
  const old = table.banker.person;
  const circle = [newSeat(old, lastStake(evening, old)), ...table.players];
  if (table === evening.table) rememberStakes(evening, [circle[place]]);
  Object.assign(table, {
    banker: { person: id, told: {} },
    players: [...circle.slice(place + 1), ...circle.slice(0, place)],
    doubled: false,
    kitty: "",
    dealNumber: 1,
    handedOver: true,
  });
}

/** The cards stay where they lie, and someone who had another seat changes places. */
export function putInSeat(evening, table, place, id) {
  const seat = seatsOf(table)[place];
  const other = seatsOf(table).find(({ person }) => person === id);
  if (other && place === 0 && !hasCards(table)) return handOverBank(evening, table, id);
  if (table === evening.table)
    rememberStakes(
      evening,
      [seat, other].filter((each) => each?.hands),
    );
  if (other) other.person = seat.person;
  seat.person = id;
  if (table !== evening.table) return;
  personOf(evening, id).left = false;
  for (const each of hasCards(table) ? [] : [seat, other]) {
    if (each?.hands) each.stake = lastStake(evening, each.person);
  }
}

/** The table for the deal after this one. Without a settlement, the bank is taken to stay. */
export function nextTable(evening, table, settlement) {
  rememberStakes(evening, table.players);
  const seat = (id) => newSeat(id, lastStake(evening, id));
  if (!settlement) {
    const [banker, ...players] = seated(table);
    return { ...newTable(banker, players.map(seat)), dealNumber: (table.dealNumber ?? 1) + 1 };
  }
  const names = seatsOf(settlement).map(({ name }) => name);
  const idOf = (name) => seated(table)[names.indexOf(name)];
  return {
    ...newTable(idOf(settlement.next_banker.name), settlement.next_players.map(idOf).map(seat)),
    dealNumber: settlement.next_deal_number,
  };
}
