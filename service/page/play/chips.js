// Chips to tap in place of typing a stake or a price.

import { hundredths, readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { money, t, typed } from "../texts.js";
import { button, iconButton, toggle } from "../ui/controls.js";
import { atThisPoint, setAtThisPoint } from "./calls.js";
import { step } from "./stakes.js";

const WORTH = [1, 2, 5, 10, 25]; // times the smallest chip

/** In hundredths. It suits the limits, and every pile of such chips is in step. */
function smallestChip({ min, max }) {
  const suitable = hundredths(Math.max(min, Math.min(1, max / 10)));
  let chip = hundredths(step());
  while (10 * chip <= suitable) chip *= 10;
  return chip;
}

/** The first chip replaces the stake that the page offered, and each further one adds to it. */
export function stakeChips(limits) {
  const { amount, piled } = atThisPoint();
  const pile = piled ? hundredths(readAmount(amount).amount ?? 0) : 0;
  const setPile = (text) => setAtThisPoint({ amount: text, piled: true, errors: null });
  const smallest = smallestChip(limits);
  const chip = (times, index) => {
    const worth = times * smallest;
    if (worth > hundredths(limits.max)) return null;
    const add = () => setPile(typed((pile + worth) / 100));
    return button(`chip-${index}`, money(worth / 100), add, {
      class: `stake-chip colour-${index}`,
      disabled: pile + worth > hundredths(limits.max),
    });
  };
  return h(
    "div",
    { class: "chips", role: "group", "aria-label": t("chips") },
    WORTH.map(chip),
    iconButton("no-chips", "↺", t("takeChipsBack"), () => setPile("")),
  );
}

/** The best price for a card is always the least or the most, so those two are a tap away. */
export function priceChips({ min, max }, chosen) {
  const chip = (price, index) => {
    const choose = () => setAtThisPoint({ amount: typed(price), errors: null });
    return toggle(`price-${index}`, money(price), readAmount(chosen).amount === price, choose, {
      class: `stake-chip colour-${index + 2}`,
    });
  };
  return [min, max].map(chip);
}
