// Who is who. A person is an id, so a name may change and a newcomer never inherits a balance.

import { seated, seatsOf } from "../settle/table.js";
import { newId } from "../state/ids.js";
import { t } from "../texts.js";
import { tablesOf, transfersOf, withHistory } from "./evening.js";

export const personOf = (evening, id) => evening.people.find((person) => person.id === id);

/** Someone without a name is known by a number, which stays when the seats turn. */
export function nameOf(evening, id) {
  const { name, number } = personOf(evening, id);
  if (name.trim()) return name.trim();
  if (number) return t("player", { number });
  const played = tablesOf(evening).some((table) => seated(table).indexOf(id) > 0);
  return t(played ? "firstBanker" : "banker");
}

/** Pairs of an id and a name, as a list to choose from takes them. */
export const namesOf = (evening) => evening.people.map(({ id }) => [id, nameOf(evening, id)]);

export const nameKey = (name) =>
  name
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toUpperCase();

/** As `nameKey`, whichever apostrophe or hyphen is typed. It is empty for an invisible name. */
export const onAnyKeyboard = (name) =>
  nameKey(
    name
      .replace(/[’‘‛ʼʻʹ′`´]/g, "'")
      .replace(/[‐‑‒–—―−]/g, "-")
      .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, ""),
  );

/** An old evening may have both O'Neil and O’Neil, so the closer spelling comes first. */
export function calledSo(evening, name, except = []) {
  const others = evening.people.filter(({ id }) => !except.includes(id));
  const by = (key) => others.find(({ id }) => key(nameOf(evening, id)) === key(name));
  return by(nameKey) ?? by(onAnyKeyboard);
}

export function freeNumber({ people }) {
  let number = 1;
  while (people.some((person) => person.number === number)) number += 1;
  return number;
}

export function addPerson(evening, fields = {}) {
  const person = { id: newId(), number: freeNumber(evening), name: "", ...fields };
  evening.people.push(person);
  return person;
}

/** Typing the name of someone who was here before means that person. */
export function recognise(evening, table) {
  const known = withHistory(evening);
  for (const seat of seatsOf(table)) {
    const { id, name } = personOf(evening, seat.person);
    const earlier = !known.has(id) && name.trim() && calledSo(evening, name, seated(table));
    if (earlier && mayMerge(evening, id, earlier.id)) merge(evening, id, earlier.id);
  }
}

/** Two who sat at one table, or paid each other, cannot be one person. */
export function mayMerge(evening, one, other) {
  const groups = [
    ...tablesOf(evening).map(seated),
    ...transfersOf(evening).map(({ payer, payee }) => [payer, payee]),
  ];
  return !groups.some((ids) => ids.includes(one) && ids.includes(other)) && one !== other;
}

export function merge(evening, gone, kept) {
  const replace = (holder, field) => holder[field] === gone && (holder[field] = kept);
  for (const seat of tablesOf(evening).flatMap(seatsOf)) replace(seat, "person");
  for (const transfer of transfersOf(evening)) {
    replace(transfer, "payer");
    replace(transfer, "payee");
  }
  for (const { names = {} } of evening.deals) {
    for (const label of Object.keys(names)) replace(names, label);
  }
  personOf(evening, kept).left &&= personOf(evening, gone).left;
  evening.people = evening.people.filter(({ id }) => id !== gone);
}
