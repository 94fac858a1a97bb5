// A saved deal, with its reasons. Changes go to a draft, and count only once they are saved.

import { goTo } from "../address.js";
import { h } from "../dom.js";
import { speakBy, withSetting } from "../rules/catalogue.js";
import { house, sameRules } from "../rules/house.js";
import { openSetting } from "../rules/setting.js";
import { rulesButton } from "../rules/sheet.js";
import { pinPlay } from "../settle/misdeal.js";
import { joining, seats } from "../settle/seats.js";
import { amountsIn } from "../settle/table.js";
import { askVerdict, showOutcome, verdict } from "../settle/verdict.js";
import { t } from "../texts.js";
import { actionBar, button, connection, notice, row, screenTitle } from "../ui/controls.js";
import { offerUndo } from "../ui/undo.js";
import { currencyOf } from "./currency.js";
import { changeEvening, dealNumberOf, dealOf, tonight } from "./evening.js";
import { changeRuleOfDeals, heldUpBy } from "./held-up.js";
import { carriedKitty, letKittiesRunOn } from "./kitty.js";
import { recognise } from "./people.js";

/** Whether what is shown of a deal has yet to be paid. */
const waitsIn = (deal) => Boolean(deal.draft || deal.waits);

const changeDraft = (id, edit) =>
  changeEvening((evening) => {
    const deal = dealOf(evening, id);
    letKittiesRunOn(evening);
    const waits = waitsIn(deal);
    deal.draft ??= structuredClone({ table: deal.table, rules: deal.rules });
    pinPlay({ ...deal.draft, waits });
    edit(deal.draft, evening);
  });

function savedTable(id) {
  const deal = dealOf(tonight.value, id);
  if (!deal) return null;
  const { table, rules } = deal.draft ?? deal;
  const changeRule = (name) => {
    if (heldUpBy(name).includes(id)) return changeRuleOfDeals(name);
    openSetting(name, rules, "ruleOfDeal", (value) =>
      changeDraft(id, (draft) => (draft.rules = withSetting(draft.rules, name, value))),
    );
  };
  return {
    slot: "correction",
    evening: tonight.value,
    table,
    rules,
    waits: waitsIn(deal),
    currency: currencyOf(tonight.value, amountsIn(table)),
    changeRule,
    carried: carriedKitty(tonight.value, table, rules),
    change: (edit) => changeDraft(id, (draft, evening) => edit(draft.table, evening)),
    now: () => savedTable(id),
  };
}

/** A correction that is kept without a `settlement` waits for the referee. */
function endDraft(id, keep, settlement) {
  const number = dealNumberOf(tonight.value, id);
  const wayBack = changeEvening((evening) => {
    const deal = dealOf(evening, id);
    if (keep) {
      letKittiesRunOn(evening);
      recognise(evening, deal.draft.table);
      Object.assign(deal, deal.draft, { waits: !settlement || undefined });
    }
    delete deal.draft;
  });
  goTo("evening");
  offerUndo(wayBack, keep ? "corrected" : "correctionDropped", { number });
}

function saving(id, outcome) {
  const ready = Boolean(outcome.answer || outcome.mayWait);
  const save = () => (ready ? endDraft(id, true, outcome.answer) : showOutcome());
  return actionBar(
    row(
      button("drop-correction", t("cancel"), () => endDraft(id, false)),
      button("save-correction", t("saveCorrection"), save, {
        class: "primary",
        "aria-disabled": String(!ready),
      }),
    ),
  );
}

export function correctionScreen(id) {
  const editor = savedTable(id);
  const back = h("a", { id: "back", href: "#evening" }, t("toEvening"));
  if (!editor) return [screenTitle(t("eveningTitle")), notice(t("dealGone"), " ", back)];
  speakBy(editor.rules);
  const number = dealNumberOf(editor.evening, id);
  const outcome = askVerdict(editor);
  const useHouseRules = () => changeDraft(id, (draft) => (draft.rules = house.value));
  return [
    h("div", { class: "line" }, screenTitle(t("dealTitle", { number })), back),
    rulesButton(() => editor.rules),
    !sameRules(editor.rules, house.value) &&
      button("use-house-rules", t("useHouseRules"), useHouseRules),
    seats(editor, outcome, { finish: showOutcome }),
    joining(editor),
    outcome.clashing &&
      notice(t("eveningsCurrency"), " ", h("a", { href: "#evening" }, t("toEvening"))),
    outcome.placed.beside(),
    connection(outcome),
    verdict(editor, outcome),
    dealOf(editor.evening, id).draft && saving(id, outcome),
  ];
}
