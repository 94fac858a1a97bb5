// The evening: deals kept on the phone, and the screen that squares them up.

import { latestOnly } from "./api.js";
import { button, focusOn, h, redraw, removeButton, screenTitle } from "./dom.js";
import { showErrors } from "./errors.js";
import { summary } from "./house.js";
import { noteList } from "./notes.js";
import { load, save } from "./store.js";
import { netList, paymentList } from "./sums.js";
import { t } from "./texts.js";

function checked(evening) {
  if (!Array.isArray(evening.deals)) throw new TypeError("Not an evening");
  return evening;
}

let unsaved = null; // stands in where the browser will not store

/** A request for /ledger. Read afresh each time, as another tab may have added a deal. */
const evening = () => unsaved ?? load("evening", { deals: [] }, checked);

function keep(next) {
  unsaved = save("evening", next) ? null : next;
}

export const eveningRules = () => evening().rules;

/**
 * Gives the deal's number, or null if its rules are not the evening's: /ledger takes one set of
 * rules, and changing them would change what the earlier deals paid.
 */
export function addToEvening(deal, rules) {
  const { deals, rules: agreed } = evening();
  if (deals.length && JSON.stringify(agreed) !== JSON.stringify(rules)) return null;
  keep({ deals: [...deals, deal], rules });
  return deals.length + 1;
}

export function eveningScreen(root) {
  const askLedger = latestOnly();

  function removeDeals(question, isKept) {
    if (!confirm(question)) return;
    keep({ ...evening(), deals: evening().deals.filter(isKept) });
    refresh().then(() => focusOn("title"));
  }

  function dealRow(deal, index, entry) {
    const number = index + 1;
    const remove = () => removeDeals(t("confirmRemove", { number }), (_, each) => each !== index);
    return h(
      "li",
      { "data-pointer": `/deals/${index}` },
      h(
        "div",
        { class: "line" },
        h(
          "h3",
          {},
          t("deal", { number, name: entry?.nets[0].name ?? deal.banker?.name ?? t("banker") }),
        ),
        removeButton(`remove-deal-${index}`, t("removeDeal", { number }), remove),
      ),
      entry?.bank_out_of_turn && h("p", { class: "aside" }, t("outOfTurn")),
      entry && netList(entry.nets),
    );
  }

  function draw({ answer, errors = [] }) {
    const { deals, rules } = evening();
    const panel = (id, ...content) =>
      h("section", { class: "panel", id }, h("h2", {}, t(id)), content);
    redraw(
      root,
      screenTitle(t("eveningTitle")),
      h("div", { "data-pointer": "" }),
      errors.length > 0 && button("retry", t("retry"), refresh),
      !deals.length && h("p", { class: "panel" }, t("noDeals")),
      answer && [
        panel("squareUp", paymentList(answer.payments), noteList(answer.notes)),
        panel("balances", netList(answer.balances, "sums large")),
      ],
      deals.length > 0 && [
        panel(
          "deals",
          h("p", { class: "aside" }, `${t("rulesTitle")}: ${summary(rules)}`),
          h(
            "ol",
            { class: "deals" },
            deals.map((deal, index) => dealRow(deal, index, answer?.deals[index])),
          ),
        ),
        button("new-evening", t("newEvening"), () => removeDeals(t("confirmNew"), () => false), {
          class: "quiet",
        }),
      ],
    );
    showErrors(root, errors);
  }

  async function refresh() {
    askLedger.forget();
    draw({});
    const outcome = evening().deals.length && (await askLedger("ledger", { body: evening() }));
    if (outcome) draw(outcome);
  }

  refresh();
}
