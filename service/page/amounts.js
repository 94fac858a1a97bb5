// Amounts as they are typed. The page reads them as the API does, so that it can keep an evening in
// one currency, and check a deal without a connection.

export const LARGEST_AMOUNT = 1e9;

const SIGNS = {
  "£": "£ gbp pound pounds quid pund p pence",
  "€": "€ eur euro euros",
  kr: "kr kr. krone kroner øre nok",
  $: "$ dollar dollars usd",
};
const IN_HUNDREDTHS = ["p", "pence", "øre"];

export const CURRENCIES = Object.keys(SIGNS);

const SIGN_FIRST = /^([+-]?)(?!p)(kr\.|[a-z£€$]+)\s*(.+)$/;
const SIGN_LAST = /^([^a-zø£€$]+?)\s*([a-zø£€$]+)\.?$/;
const THOUSANDS_OR_DECIMALS = /^\+?(-?[1-9]\d{0,2})[.,](\d{3})$/;
const UNGROUPED = /^([+-]?)(?=[.,]?\d)(\d*)(?:[.,](\d+))?$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([\s,.'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?$/;

/** Unicode has each script's digits in runs of ten, from 0 to 9. */
function digitOf(char) {
  let zero = char.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return (char.codePointAt(0) - zero) % 10;
}

/** This is narrower than NFKC, which would turn 10² into 102. */
const plain = (text) =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]|\ufe0e|\ufe0f/g, "")
    .replace(/[‐‑‒–—−]/g, "-")
    .replace(/(?!\d)\p{Nd}/gu, digitOf)
    .trim()
    .toLowerCase();

/** Parts an amount from the currency's sign, which may stand before it or after it. */
function figureAndSign(text) {
  const signFirst = SIGN_FIRST.exec(text);
  if (signFirst) {
    const [, plusOrMinus, sign, figure] = signFirst;
    return [plusOrMinus + figure, sign];
  }
  const signLast = SIGN_LAST.exec(text);
  return signLast ? signLast.slice(1) : [text, ""];
}

/**
 * Gives the `amount`, from 0 up, and the `currency` that it names. A text that is no amount may
 * still have a `number`, or two `readings`.
 */
export function readAmount(typed = "") {
  const [figure, sign] = figureAndSign(plain(String(typed)));
  const currency = sign && CURRENCIES.find((each) => SIGNS[each].split(" ").includes(sign));
  if (currency === undefined) return {};
  const text = figure.replace(/,-$/, ""); // Norwegian for a whole amount
  const both = THOUSANDS_OR_DECIMALS.exec(text);
  if (both) return { readings: [both[1] + both[2], String(Number(`${both[1]}.${both[2]}`))] };
  const ungrouped = text.replace(
    GROUPED,
    (_, whole, mark, rest = "") => whole.replaceAll(mark, "") + rest,
  );
  const [fits, minus, whole, decimals = ""] = UNGROUPED.exec(ungrouped) ?? [];
  if (!fits) return {};
  const inHundredths = IN_HUNDREDTHS.includes(sign);
  const number = Number(`${minus}0${whole}.${decimals}e${inHundredths ? -2 : 0}`);
  const exact = decimals.replace(/0+$/, "").length <= (inHundredths ? 0 : 2);
  if (!exact || number < 0 || number > LARGEST_AMOUNT) return { number };
  return { number, amount: number, currency, inHundredths };
}

/** Sums are made in hundredths, where they are exact. */
export const hundredths = (amount) => Math.round(100 * amount);

/** An amount for a request, without its currency. Any other text goes as typed, to be refused. */
export const bare = (typed) => readAmount(typed).amount?.toFixed(2) ?? typed;

/** An amount for a request, in the currency that it names, or else in `currency`. */
export function priced(typed, currency) {
  const { amount, currency: own } = readAmount(typed);
  return amount === undefined ? typed : `${amount.toFixed(2)} ${own || currency}`.trim();
}

/** The rules without a currency on their amounts, as a limit holds in any money. */
export const withBareLimits = (rules) =>
  Object.fromEntries(
    Object.entries(rules).map(([name, value]) => [
      name,
      typeof value === "string" ? bare(value) : value,
    ]),
  );
