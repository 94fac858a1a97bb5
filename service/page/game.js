// A game against the computer: the deal's record, and the calls that carry it on.

import { ask } from "./api.js";
import { houseRules } from "./house.js";
import { load, save } from "./store.js";
import { t } from "./texts.js";

const COMPUTER_STICKS_ON = 17;

/** `record` is a request for /play, without its seats. `tally` is in hundredths. */
export const game = load("game", { record: null, tally: 0, stake: "" });

export const keepGame = () => save("game", game);

function referee(record, reveal = false) {
  const name = t("playersName");
  const seats = { banker: { sticks_on: COMPUTER_STICKS_ON }, players: [name], view: name };
  return ask("play", { body: { ...record, ...seats, reveal } });
}

export const currentTable = () => referee(game.record);

/** The record changes only once the referee has accepted it, so a lost answer loses nothing. */
async function advance(record) {
  const outcome = await referee(record);
  const { answer } = outcome;
  if (!answer) return outcome;
  if (answer.foul) return { errors: [{ pointer: "/amount", detail: answer.foul.ruling.text }] };
  game.record = record;
  game.tally += Math.round(100 * (answer.settlement?.players[0].net ?? 0));
  keepGame();
  return outcome;
}

export async function makeMove(move) {
  const { answer, errors } = await advance({ ...game.record, moves: [...game.record.moves, move] });
  const ofThisMove = (error) => ({ ...error, pointer: error.pointer.replace(/^\/moves\/\d+/, "") });
  return { answer, errors: errors?.map(ofThisMove) };
}

export async function dealAnew() {
  const rules = houseRules();
  const sameRules = JSON.stringify(game.record?.rules) === JSON.stringify(rules);
  let pack = sameRules && (await referee(game.record, true)).answer?.next_pack;
  if (!pack) {
    const shuffled = await ask("pack", { query: rules });
    if (shuffled.errors) return shuffled;
    pack = shuffled.answer.cards;
  }
  return advance({ pack, moves: [], rules });
}

export function askAdvice({ players: [{ hands, stake }], turn }) {
  const { cards, buys, twisted } = hands[turn.hand_index];
  const seen = hands.flatMap((hand, index) => [
    ...hand.burnt,
    ...(index === turn.hand_index ? [] : hand.cards),
  ]);
  const context = {
    stake,
    splits: hands.length - 1,
    banker_sticks_on: COMPUTER_STICKS_ON,
    rules: game.record.rules,
  };
  return ask("advise", { body: { cards, buys, twisted, seen, ...context } });
}
