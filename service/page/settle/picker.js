// The sheet in which the hands are tapped in. It goes round the table, and closes after the last.

import { withBareLimits } from "../amounts.js";
import { h } from "../dom.js";
import { same } from "../state/shape.js";
import { setTab, tab } from "../state/store.js";
import { t } from "../texts.js";
import { button, toggle } from "../ui/controls.js";
import { closeDialog, openDialog, setDialog } from "../ui/dialog.js";
import { placeErrors } from "../ui/errors.js";
import { buyAndSplit, extras } from "./extras.js";
import { handAt, handTitle, nextEmpty, toldAs } from "./hands.js";
import { cardKeys, totalKeys } from "./keys.js";
import { controlInPicker } from "./pointers.js";
import { isEmpty, isTold, seated } from "./table.js";
import { announceOutcome, askVerdict } from "./verdict.js";

/** For an empty hand the last way is kept, as people keep to one way through a table. */
function chooseKeysFor(hand) {
  if (isTold(hand)) setTab({ byCards: Boolean(hand.told.cards) });
}

function goOn(editor, spot) {
  const next = nextEmpty(editor.now().table, spot);
  if (next) return setDialog({ spot: next, before: spot, suit: "" });
  closeDialog();
  announceOutcome();
}

/** The hand that was just tapped in, so that a slip is seen and can be put right at once. */
function handBefore(editor, before) {
  const hand = before && handAt(editor.table, before);
  if (!hand || isEmpty(hand)) return null;
  const goBack = () => {
    chooseKeysFor(hand);
    setDialog({ spot: before, before: null });
  };
  const label = [h("span", {}, `← ${handTitle(editor, before)}: `), toldAs(hand)];
  return button("hand-before", label, goBack, { class: "link" });
}

function picker(editor, { spot, before, suit }) {
  const { table, rules, currency } = editor;
  const seat = table.players[spot.place - 1];
  const hand = {
    told: handAt(table, spot).told,
    context: {
      rules: withBareLimits(rules),
      ...(seat ? { splits: seat.hands.length - 1 } : { role: "banker" }),
    },
    tell: (told) => editor.change((draft) => (handAt(draft, spot).told = told)),
  };
  const { standing } = askVerdict(editor);
  const errors = placeErrors(standing, controlInPicker, { currency, changeRule: null });
  const byCards = Boolean(tab.byCards);
  const done = () => goOn(editor, spot);
  return {
    title: handTitle(editor, spot),
    body: [
      extras(editor, errors, spot),
      byCards ? cardKeys(hand, suit) : totalKeys(hand, done),
      // This row lies over the screen's own button, so no double tap both ends a deal and adds it.
      h(
        "div",
        { class: "keys ways" },
        toggle("by-total", t("total"), !byCards, () => setTab({ byCards: false })),
        toggle("by-cards", t("cards"), byCards, () => setTab({ byCards: true })),
        seat && buyAndSplit(editor, spot),
      ),
      h(
        "div",
        { id: "picker-foot", class: "line" },
        handBefore(editor, before),
        button("picked", t(nextEmpty(table, spot) ? "nextHand" : "done"), done),
      ),
    ],
  };
}

/** The picker closes if another tab moves the table on, or changes who sits there. */
export function openPicker(editor, spot) {
  const subject = ({ table }) => [table.id, seated(table)];
  const content = (fields) => {
    const now = editor.now();
    const isThere = now && same(subject(now), subject(editor)) && handAt(now.table, fields.spot);
    return isThere && picker(now, fields);
  };
  chooseKeysFor(handAt(editor.table, spot));
  openDialog(content, { spot, suit: "" });
}
