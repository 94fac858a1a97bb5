// The referee's answer to the table in an editor.

import { withBareLimits } from "../amounts.js";
import { h } from "../dom.js";
import { clashes, unreadable } from "../evening/currency.js";
import { withNames } from "../evening/named-tables.js";
import { nameKey, nameOf, personOf } from "../evening/people.js";
import { rulesInWords } from "../rules/sheet.js";
import { answerTo } from "../state/answers.js";
import { same } from "../state/shape.js";
import { money, t } from "../texts.js";
import { aside, button } from "../ui/controls.js";
import { ownError, placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { assumptions, offerToLetStand, standingDoubts } from "../ui/notes.js";
import { share } from "../ui/share.js";
import { paymentList, reasonList } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { linkTo } from "./link.js";
import { isStrict, letStand, onlyDoubts, playOf } from "./misdeal.js";
import { controlInRows } from "./pointers.js";
import { amountsIn, asDeal, isEmpty, pricedIn, seated, withKitty } from "./table.js";

const ABOUT_ONE_FIELD = ["invalid_amount", "missing_field", "stake_outside_limits"];

/** What must change for an error to be mended. A hand is told in one piece. */
function causeOf({ code, pointer, doubt }, { deal, play, strict }) {
  if (doubt) return [play, strict];
  if (!ABOUT_ONE_FIELD.includes(code)) return deal;
  const steps = pointer
    .replace(/\/(cards|total|kind)\b.*/, "")
    .split("/")
    .slice(1);
  return [deal.rules, steps.reduce((part, step) => part?.[step], deal)];
}

/** Two who have sat at one table can never be merged, so they must be told apart before that. */
function namesakes(evening, table) {
  const names = seated(table).map((id) => nameOf(evening, id));
  const keys = names.map(nameKey);
  return names.flatMap((name, place) =>
    keys.indexOf(keys[place]) < place
      ? ownError("twoCalled", `/players/${place - 1}/name`, { name })
      : [],
  );
}

/** Without the referee little can be checked, but what is left out now would be forgotten later. */
function gaps(evening, table) {
  const untold = (hand, pointer) => (isEmpty(hand) ? ownError("noHandOffline", pointer) : []);
  const noStake = (error) =>
    error.pointer.endsWith("/stake") && error.reason === "empty"
      ? ownError("noStake", error.pointer)
      : error;
  return [
    untold(table.banker, "/banker"),
    namesakes(evening, table),
    unreadable(amountsIn(table)).map(noStake),
    table.players.map(({ hands }, seat) =>
      hands.map((hand, index) => untold(hand, `/players/${seat}/hands/${index}`)),
    ),
  ].flat(Infinity);
}

const OUTCOME = "main [aria-invalid], #general-error, #verdict:not(.stale) h2, #retry";

export const showOutcome = () => focusOn(OUTCOME, "start");

/** As `showOutcome`, but only an error is scrolled to, since the rows show what each seat won. */
export const announceOutcome = () => focusOn(OUTCOME, null);

function letItStand({ change, rules }) {
  const wayBack = change((table) => letStand(table, rules));
  offerUndo(wayBack, "nowStands");
  showOutcome();
}

/** Where only doubts refuse the table, the offer to let it stand goes beside the first. */
function withErrors(editor, standing) {
  const { currency, changeRule } = editor;
  const offer = onlyDoubts(standing) && offerToLetStand("let-stand", () => letItStand(editor));
  const placed = placeErrors(standing, controlInRows, { currency, changeRule, offer });
  return { standing, placed };
}

/**
 * As `answerTo`, with the errors that are `standing`, and those `placed` in the rows. While a
 * changed table is being asked about, an error stays until its cause changes. `mayWait` says that
 * the table can be saved unanswered.
 */
export function askVerdict(editor) {
  if (editor.unfinished) return withErrors(editor, []);
  const { slot, evening, rules, currency } = editor;
  const table = withKitty(editor);
  const clashing = clashes(evening, amountsIn(table));
  if (clashing.length) return { clashing: true, ...withErrors(editor, clashing) };

  // Without ids the API refuses two seats of one name, which nobody could tell apart afterwards.
  const body = asDeal(pricedIn(table, currency), withBareLimits(rules), (id) => ({
    name: nameOf(evening, id),
  }));
  const deal = asDeal(table, rules, (id) => ({ id, name: personOf(evening, id).name }));
  const strict = isStrict(editor);
  const play = playOf(table, rules);
  const about = { id: table.id, deal, strict, play };
  const outcome = answerTo(slot, "settle", { body: { ...body, strict } }, { about });
  const earlier = outcome.earlier?.about.id === table.id ? outcome.earlier : {};
  const unmended = (error) => same(causeOf(error, about), causeOf(error, earlier.about));
  const missing = outcome.overdue ? gaps(evening, table) : [];
  const errors =
    outcome.errors ?? (missing.length ? missing : (earlier.errors?.filter(unmended) ?? []));
  const mayWait = outcome.overdue && !errors.length;
  return { ...outcome, earlier, mayWait, ...withErrors(editor, errors) };
}

/** An outdated verdict is hidden but keeps its room, so that the page does not jump. */
export function verdict(editor, outcome) {
  const { evening, rules, currency } = editor;
  const settlement = outcome.answer ?? (!outcome.overdue && outcome.earlier?.answer);
  if (!settlement) return null;
  const { payments, notes, kitty, next_banker, shuffle_due } = settlement;
  const url = () => linkTo({ table: withNames(evening, withKitty(editor)), rules, currency });
  return h(
    "section",
    { id: "verdict", class: outcome.answer ? "panel" : "panel stale" },
    h("h2", { tabindex: -1 }, t("whoPays")),
    paymentList(payments, currency),
    standingDoubts(notes),
    assumptions(notes),
    h("h3", {}, t("why")),
    reasonList(settlement, currency),
    aside(rulesInWords(rules)),
    h("h3", {}, t("nextBank")),
    h(
      "p",
      { id: "next-bank" },
      [
        next_banker.ruling.text,
        kitty && t("kittyAfter", { amount: money(kitty.after, currency) }),
        t(shuffle_due ? "shuffle" : "noShuffle"),
      ]
        .filter(Boolean)
        .join(" "),
    ),
    button("share", t("shareLink"), () => share({ url: url() })),
  );
}
