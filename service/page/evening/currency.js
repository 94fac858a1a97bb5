// An evening has one currency, in which its plain numbers count.

import { CURRENCIES, LARGEST_AMOUNT, readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { amountsIn, withAmounts } from "../settle/table.js";
import { money, t, typed } from "../texts.js";
import { button, selectField } from "../ui/controls.js";
import { ownError } from "../ui/errors.js";
import { offerUndo } from "../ui/undo.js";
import { changeEvening, tablesOf, tonight, transfersOf } from "./evening.js";

const read = (amounts) => amounts.map((each) => readAmount(each.typed));

const isPlain = ({ amount, currency }) => amount > 0 && !currency;

const savedAmounts = (evening) => [
  ...evening.deals.flatMap(({ table }) => amountsIn(table)),
  ...transfersOf(evening).map(({ amount }) => ({ typed: amount })),
];

const namedIn = (amounts) => read(amounts).find(({ currency }) => currency)?.currency ?? "";

/** The one that was chosen, or else the first that was typed. `unsaved` amounts come last. */
export const currencyOf = (evening, unsaved = []) =>
  evening.currency || namedIn([...savedAmounts(evening), ...unsaved]);

const mixesHundredths = (amounts) =>
  read(amounts).some((each) => each.inHundredths) && read(amounts).some(isPlain);

/** Earlier releases let 50p and a plain 1 into one evening, and then could not add it up. */
export const isMixed = (evening) => !evening.currency && mixesHundredths(savedAmounts(evening));

export const plainCounts = (currency) => t("plainCounts", { currency, one: money(1, currency) });

/** Whether the evening has money in plain numbers, which a first sign would put in its currency. */
export const wouldReprice = (evening, unsaved = []) =>
  !currencyOf(evening) && read([...savedAmounts(evening), ...unsaved]).some(isPlain);

export function offerToReprice(currency) {
  const agree = () => {
    const wayBack = changeEvening((evening) => (evening.currency = currency));
    // Once an amount with the sign is saved, that decides the currency anyway.
    const possible = () => wayBack.possible() && !namedIn(savedAmounts(tonight.value));
    offerUndo(wayBack && { ...wayBack, possible }, "currencyChosen");
  };
  return button("reprice", t("reprice", { currency }), agree);
}

/** The errors of those `{typed, pointer}` that cannot stand beside the evening's other amounts. */
export function clashes(evening, amounts) {
  const currency = currencyOf(evening, amounts);
  const unclear = !currencyOf(evening) && mixesHundredths([...savedAmounts(evening), ...amounts]);
  const firstSigned = amounts.find((each) => readAmount(each.typed).currency);
  return amounts.flatMap(({ typed: given, pointer }) => {
    const { currency: own, inHundredths } = readAmount(given);
    if (own && own !== currency) return ownError("error.otherCurrency", pointer);
    if (unclear && inHundredths) return ownError("error.hundredths", pointer, { given });
    if (pointer !== firstSigned?.pointer || !wouldReprice(evening)) return [];
    return { ...ownError("error.reprices", pointer, { given }), offer: () => offerToReprice(own) };
  });
}

function whyNoAmount(given) {
  const { number, readings } = readAmount(given);
  if (given.trim() === "") return "empty";
  if (readings) return "ambiguous";
  if (number === undefined) return "not_a_number";
  if (number <= 0) return "too_small";
  return number > LARGEST_AMOUNT ? "too_large" : "decimals";
}

/** The errors that the API would give for those that are no amounts. */
export const unreadable = (amounts) =>
  amounts.flatMap(({ typed: given, pointer }) => {
    const { amount, readings } = readAmount(given);
    if (amount > 0 || (amount === 0 && /(kitty|shoot)$/.test(pointer))) return [];
    const facts = { given, readings, max: LARGEST_AMOUNT };
    return { code: "invalid_amount", reason: whyNoAmount(given), pointer, facts };
  });

/** The figures stay, and lose the signs that they were typed with. */
export function chooseCurrency(evening, currency) {
  const plain = (text) => (readAmount(text).currency ? typed(readAmount(text).amount) : text);
  for (const table of tablesOf(evening)) Object.assign(table, withAmounts(table, plain));
  for (const transfer of transfersOf(evening)) transfer.amount = plain(transfer.amount);
  for (const person of evening.people) person.stake &&= plain(person.stake);
  evening.currency = currency;
}

/** `change(edit)` calls `edit` on a copy of the evening, and gives the way back. */
export function currencyField(evening, change) {
  const choices = [["", t("noCurrency")], ...CURRENCIES.map((each) => [each, each])];
  const choose = (currency) =>
    offerUndo(
      change((draft) => chooseCurrency(draft, currency)),
      "currencyChosen",
    );
  const control = selectField("currency", t("currency"), currencyOf(evening), choices, choose);
  return h("div", { class: "setting" }, control);
}
