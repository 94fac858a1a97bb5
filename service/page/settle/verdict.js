// The referee's answer to the table in an editor.

import { h } from "../dom.js";
import { alreadyAdded } from "../evening/deals.js";
import { tonight } from "../evening/evening.js";
import { withNames } from "../evening/named-tables.js";
import { nameOf, personOf } from "../evening/people.js";
import { rulesInWords } from "../rules/sheet.js";
import { answerTo } from "../state/answers.js";
import { same } from "../state/shape.js";
import { money, t } from "../texts.js";
import { aside, button, notice } from "../ui/controls.js";
import { placeErrors } from "../ui/errors.js";
import { focusOn } from "../ui/focus.js";
import { assumptions, offerToLetStand, standingDoubts } from "../ui/notes.js";
import { share } from "../ui/share.js";
import { paymentList, reasonList } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { linkTo } from "./link.js";
import { isStrict, letStand, onlyDoubts, playOf } from "./misdeal.js";
import { controlOf } from "./seats.js";
import { asDeal, withKitty } from "./table.js";

/** An error about a hand may be mended by any change to it, so it points at all of the hand. */
const partAt = (deal, pointer) =>
  pointer
    .replace(/\/(cards|total|kind)\b.*/, "")
    .split("/")
    .slice(1)
    .reduce((part, step) => part?.[step], deal);

/**
 * As `answerTo`, with the errors `placed`. While a changed table is being asked about, an error
 * stays unless the part that it points at has changed. `mayStand` says that only doubts refuse it.
 */
export function askVerdict(slot, editor) {
  const { evening, rules } = editor;
  const table = withKitty(editor);
  // Without ids the API refuses two seats of one name, which nobody could tell apart afterwards.
  const body = asDeal(table, rules, (id) => ({ name: nameOf(evening, id) }));
  const deal = asDeal(table, rules, (id) => ({ id, name: personOf(evening, id).name }));
  const [strict, play] = [isStrict(editor), playOf(table, rules)];
  const about = { id: table.id, deal, strict, play };
  const outcome = answerTo(slot, "settle", { body: { ...body, strict } }, { about });
  const earlier = outcome.earlier?.about.id === table.id ? outcome.earlier : {};
  const unmended = ({ pointer, doubt }) =>
    (strict || !doubt) &&
    same(rules, earlier.about.deal.rules) &&
    same(partAt(deal, pointer), partAt(earlier.about.deal, pointer));
  const errors = outcome.errors ?? earlier.errors?.filter(unmended);
  const mayStand = onlyDoubts(errors) && (outcome.about ?? earlier.about).play === play;
  return { ...outcome, earlier, mayStand, placed: placeErrors(errors, controlOf) };
}

export const showOutcome = () =>
  focusOn("main [aria-invalid], #general-error, #verdict:not(.stale) h2, #retry", "start");

function letItStand({ change, rules }) {
  const wayBack = change((table) => letStand(table, rules));
  offerUndo(wayBack, "nowStands");
  showOutcome();
}

/** An outdated verdict is hidden but keeps its room, so that the page does not jump. */
export function verdict(editor, outcome, ...actions) {
  const { evening, rules } = editor;
  if (outcome.mayStand) return offerToLetStand("let-stand", () => letItStand(editor));
  const settlement = outcome.answer ?? (!outcome.offline && outcome.earlier?.answer);
  if (!settlement) return null;
  const { payments, notes, kitty, next_banker, shuffle_due } = settlement;
  const url = () => linkTo(withNames(evening, withKitty(editor)), rules);
  return h(
    "section",
    { id: "verdict", class: outcome.answer ? "panel" : "panel stale" },
    h("h2", { tabindex: -1 }, t("whoPays")),
    paymentList(payments),
    standingDoubts(notes),
    assumptions(notes),
    h("h3", {}, t("why")),
    reasonList(settlement),
    aside(rulesInWords(rules)),
    h("h3", {}, t("nextBank")),
    h(
      "p",
      { id: "next-bank" },
      [
        next_banker.ruling.text,
        kitty && t("kittyAfter", { amount: money(kitty.after) }),
        t(shuffle_due ? "shuffle" : "noShuffle"),
      ]
        .filter(Boolean)
        .join(" "),
    ),
    actions,
    button("share", t("shareLink"), () => share({ url: url() })),
  );
}

/** The buttons that put a deal into the evening. `add(replace)` does it. */
export function adding(table, rules, add) {
  const primary = { class: "primary" };
  const earlier = alreadyAdded(tonight.value, table, rules);
  if (!earlier) return button("add-to-evening", t("addToEvening"), () => add(false), primary);
  if (!earlier.differs) {
    return [
      notice(t("alreadyAdded", earlier)),
      button("go-on", t("goOn"), () => add(false), primary),
    ];
  }
  return [
    notice(t("addedOtherwise", earlier)),
    button("replace-deal", t("replaceDeal", earlier), () => add(true)),
    button("add-as-new", t("addAsNew"), () => add(false)),
  ];
}
