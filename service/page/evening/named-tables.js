// A link knows its seats by name, and an evening by person. This turns the one into the other.

import { seated, withSeats } from "../settle/table.js";
import { dealOf } from "./evening.js";
import { addPerson, freeNumber, nameKey, onAnyKeyboard, personOf } from "./people.js";

// The API's own names for unnamed seats, which version 1 stored as if they had been typed.
const DEFAULT_NAME = /^(?:BANKER|PLAYER ([1-9]\d?))$/;

/** Undefined for someone with a name. */
function numberOf({ name, number }) {
  if (!name.trim()) return number;
  const match = DEFAULT_NAME.exec(nameKey(name));
  return match ? Number(match[1] ?? 0) : undefined;
}

const labelOf = (who) => (numberOf(who) === undefined ? nameKey(who.name) : ` ${numberOf(who)}`);

/** Kept with a deal, so that its link finds the same people after a change of name. */
export const namesAt = (evening, table) =>
  Object.fromEntries(seated(table).map((id) => [labelOf(personOf(evening, id)), id]));

function arrival(evening, who) {
  const number = numberOf(who);
  if (number === undefined) return addPerson(evening, { name: who.name.trim() });
  const holder = evening.people.find((person) => person.number === number);
  if (holder && !holder.name.trim()) return addPerson(evening);
  if (holder) holder.number = freeNumber(evening);
  return addPerson(evening, { number });
}

/** Those whom the evening does not know are added to its people. `key` says which names are one. */
export function withPeople(evening, table, key = onAnyKeyboard) {
  const { names = {} } = dealOf(evening, table.id) ?? {};
  const taken = new Set();
  return withSeats(table, ({ name, number }, place) => {
    const who = { name, number: number ?? place };
    const free = evening.people.filter(({ id }) => !taken.has(id));
    const person =
      free.find(({ id }) => id === names[labelOf(who)]) ??
      free.find((each) => labelOf(each) === labelOf(who)) ??
      free.find((each) => name.trim() && key(each.name) === key(name)) ??
      arrival(evening, who);
    taken.add(person.id);
    return { person: person.id };
  });
}

export const withNames = (evening, table) =>
  withSeats(table, ({ person }) => {
    const { name, number } = personOf(evening, person);
    return { name, number };
  });
