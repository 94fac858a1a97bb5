// A table as it is being typed in. Amounts stay as typed: reading them is the API's job.

import { isCard } from "./cards.js";

export const newHand = () => ({ told: {}, buys: [] });

export const newPlayer = (name = "", stake = "") => ({ name, stake, hands: [newHand()] });

export const newTable = (banker = "", players = [newPlayer()]) => ({
  banker: { name: banker, told: {} },
  players,
  doubled: false,
});

/** Throws unless a table from a link, or from storage, has the shape above. */
export function checkedTable(table) {
  const isText = (text) => typeof text === "string";
  const isTold = ({ cards, total, kind }) =>
    (cards ?? []).every(isCard) && typeof (total ?? 0) === "number" && isText(kind ?? "");
  const isHand = (hand) => isTold(hand.told) && hand.buys.every(isText);
  const isPlayer = ({ name, stake, hands }) =>
    isText(name) && isText(stake) && hands.length && hands.every(isHand);
  if (isText(table.banker.name) && isTold(table.banker.told) && table.players.every(isPlayer))
    return table;
  throw new TypeError("Not a table");
}

/** The request for /settle, without rules. It is also a deal for /ledger. */
export function asDeal({ banker, players, doubled }) {
  const unlessBlank = (text) => (text.trim() ? text : undefined);
  return {
    banker: { name: unlessBlank(banker.name), ...banker.told },
    players: players.map(({ name, stake, hands }) => ({
      name: unlessBlank(name),
      stake: unlessBlank(stake),
      hands: hands.map(({ told, buys }) => ({ ...told, buys })),
    })),
    banker_doubled: doubled,
  };
}

/** The seats of the next deal, as the referee gave them, with each player's stake kept. */
export function nextTable(table, settlement) {
  const stakes = new Map(
    settlement.players.map(({ name }, seat) => [name, table.players[seat].stake]),
  );
  return newTable(
    settlement.next_banker.name,
    settlement.next_players.map((name) => newPlayer(name, stakes.get(name))),
  );
}
