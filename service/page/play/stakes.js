// What may be put up in a game, within the `{min, max}` that the API gives for a move.

import { LARGEST_AMOUNT, hundredths, readAmount } from "../amounts.js";
import { valueIn } from "../rules/catalogue.js";
import { money, t, typed } from "../texts.js";
import { game } from "./game.js";

export const USUAL_STAKE = 10;
const CENT = 0.01;

export const step = () => readAmount(valueIn(game.value.rules, "stake_step")).amount ?? CENT;

export function fits(text, { min, max }) {
  const { amount } = readAmount(text);
  return min <= amount && amount <= max && hundredths(amount) % hundredths(step()) === 0;
}

/** The last one, if the rules still allow it. A multiple of the least stake can always be paid. */
export function usualStake(id, bet) {
  const { stake } = game.value.seats.find((seat) => seat.id === id);
  if (fits(stake, bet)) return typed(readAmount(stake).amount);
  const multiple = Math.ceil(hundredths(USUAL_STAKE) / hundredths(bet.min));
  return typed(Math.min((multiple * hundredths(bet.min)) / 100, bet.max));
}

/** The label of a field, with the limits that are worth saying. */
export function labelWith(name, { min, max }) {
  const facts = { min: money(min), max: money(max), step: money(step()) };
  const limits = max + step() <= LARGEST_AMOUNT ? "fromTo" : min > step() && "atLeast";
  const parts = [name, limits, step() > CENT && "inSteps"].filter(Boolean);
  return parts.map((key) => t(key, facts)).join(", ");
}
