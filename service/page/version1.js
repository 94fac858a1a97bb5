// Taking up what release 1.0 stored. Its keys are erased only once their content is safely saved
// under the new ones, and taking them up twice adds nothing twice.

import { addDeal } from "./evening/deals.js";
import { changeEvening, dealOf, tonight } from "./evening/evening.js";
import { withPeople } from "./evening/named-tables.js";
import { nameKey } from "./evening/people.js";
import { game, newSeat } from "./play/game.js";
import { RULES } from "./rules/house.js";
import { NAMED_TABLE } from "./settle/link.js";
import { toldIn } from "./settle/table.js";
import { idOf, newId } from "./state/ids.js";
import { list, object, optional, text, whole } from "./state/shape.js";
import { erase } from "./state/storage.js";
import { load } from "./state/store.js";

const BANKER_STUCK_ON = 17;

/** A deal was kept as a request for /settle. */
function tableOf({ banker, players, banker_doubled: doubled }) {
  return {
    banker: { name: banker.name ?? "", told: toldIn(banker) },
    players: players.map(({ name = "", stake, hands }) => ({
      name,
      stake,
      hands: hands.map((hand) => ({ told: toldIn(hand), buys: hand.buys })),
    })),
    doubled,
  };
}

const EVENING = object({
  deals: list((deal) => NAMED_TABLE(tableOf(deal))),
  rules: optional(RULES),
});

const GAME = object({
  record: optional(object({ pack: list(text), moves: list(object({})), rules: RULES })),
  tally: whole,
  stake: text,
});

/** Names that differ in an apostrophe were paid as two people, and so stay two. */
function takeUpEvening() {
  const old = load("evening", 1, EVENING);
  const table = load("table", 1, NAMED_TABLE);
  if (!old && !table) return;
  const first = !tonight.isStored;
  changeEvening((evening) => {
    for (const [index, deal] of (old?.deals ?? []).entries()) {
      const id = idOf(JSON.stringify([index, deal]));
      if (dealOf(evening, id)) continue;
      addDeal(evening, {
        table: withPeople(evening, { ...tableOf(deal), id }, nameKey),
        rules: old.rules ?? { preset: "home" },
      });
    }
    if (table && first) evening.table = withPeople(evening, { ...table, id: newId() }, nameKey);
  });
  if (first) tonight.set({ ...tonight.value, date: undefined }); // it was not played today
  if (old && !tonight.unsaved) erase("evening");
  if (table && !tonight.unsaved) erase("table");
}

function takeUpGame() {
  const old = load("game", 1, GAME);
  if (!old || game.isStored) return;
  const [player, banker] = [false, true].map(newSeat);
  if (old.record) {
    game.change((next) =>
      Object.assign(next, {
        seats: [{ ...player, stake: old.stake || undefined }, banker],
        record: {
          ...old.record,
          banker: { id: banker.id, sticks_on: BANKER_STUCK_ON },
          players: [{ id: player.id }],
        },
        rules: old.record.rules,
        results: old.tally ? [{ [player.id]: old.tally, [banker.id]: -old.tally }] : [],
      }),
    );
  }
  if (!game.unsaved) erase("game");
}

export function takeUpVersion1() {
  takeUpEvening();
  takeUpGame();
}
