// The page's own words. Everything about the rules comes worded from the API.

import { Slice } from "./state/store.js";
import * as en from "./texts/en.js";
import * as nb from "./texts/nb.js";

// The server puts this in the HTML. For each language and game it has the API's `glossary`, with
// what `<banker>` and the like become, and the API's `texts` for the chart.
const WORDING = JSON.parse(document.querySelector("#wording").textContent);

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** A language's texts once for each game, with that game's words filled in. */
function inEachGame({ texts, overrides }, code) {
  return mapValues(WORDING[code], (api, game) => {
    const filledIn = (text) => text.replace(/<([^<>]+)>/g, (_, name) => api.glossary[name]);
    return { ...api.texts, ...mapValues(texts, filledIn), ...overrides[game] };
  });
}

const CATALOGUES = mapValues({ en, nb }, inEachGame);

function preferred() {
  const asked = new URLSearchParams(location.search).get("lang");
  const tag = asked ?? navigator.languages.find((each) => /^(en|nb|nn|no)\b/.test(each));
  return tag?.startsWith("n") ? "nb" : "en";
}

const chosen = new Slice({
  key: "language",
  version: 1,
  fits: (code) => Object.keys(CATALOGUES).includes(code),
  fresh: preferred,
});

export const language = () => chosen.value;

export const otherLanguage = () => (language() === "en" ? "nb" : "en");

export const switchLanguage = () => chosen.set(otherLanguage());

/** The isolates keep a right-to-left name from reordering the sentence. */
const isolated = (fact) => (/[\u0590-\u08ff]/.test(fact) ? `\u2068${fact}\u2069` : fact);

let terms = "pontoon";

/** Sets the game whose words the texts use, from the setting `terms`. */
export const useTerms = (chosen = "pontoon") => (terms = chosen);

export const termsInUse = () => terms;

/**
 * The text of a key, with its facts filled in. Where `count` is 1, `${key}.one` is preferred. A fact
 * comes ready to read, so the API's way to speak one, as in `{ranks:or}`, is passed over.
 */
export function t(key, facts = {}) {
  const texts = CATALOGUES[language()][terms];
  const singular = facts.count === 1 ? texts[`${key}.one`] : undefined;
  const text = singular ?? texts[key] ?? key;
  return text.replace(/\{(\w+)(?::\w+)?\}/g, (_, fact) => isolated(facts[fact]));
}

// Making a format costs far more than using it, and an evening has thousands of figures.
const formats = new Map();

function formatted(number, options) {
  const key = JSON.stringify([language(), options]);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language(), options));
  return formats.get(key).format(number);
}

/** A plus or a minus stands before the currency's sign. */
function inCurrency(text, currency) {
  const [, sign, figure] = /^([+−-]?)(.*)$/.exec(text);
  return currency ? sign + t(`currency.${currency}`, { figure }) : text;
}

/** Without a thousands mark, as the API's sentences have it, and as it can be typed back. */
export function money(amount, currency, signDisplay = "auto") {
  const minimumFractionDigits = Number.isInteger(amount) ? 0 : 2;
  const options = { minimumFractionDigits, maximumFractionDigits: 2, useGrouping: false };
  return inCurrency(formatted(amount, { ...options, signDisplay }), currency);
}

export const signed = (amount, currency) => money(amount, currency, "exceptZero");

/** The label of a field that takes an amount. */
export const labelIn = (currency, label) => (currency ? `${label} (${currency})` : label);

const RATIOS = new Map([
  [1.2, "6:5"],
  [1.5, "3:2"],
  [2.5, "5:2"],
]);

export const SPOKEN_FRACTIONS = [...RATIOS.keys()];

/** A multiple of the stake as a table says it, such as 2:1 or 3:2. */
export const payout = (times) => RATIOS.get(times) ?? `${formatted(times, {})}:1`;

export const percent = (share, digits) =>
  formatted(share, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

/** An amount as one would type it. A third decimal is kept, so that an error can quote it. */
export const typed = (amount) =>
  formatted(amount, {
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    useGrouping: false,
  });

export const oneOf = (words) =>
  new Intl.ListFormat(language() === "en" ? "en-GB" : language(), { type: "disjunction" }).format(
    words,
  );
