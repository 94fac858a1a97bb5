// The evening's deals, each with what it paid or what holds it up.

import { dealAddress } from "../address.js";
import { h } from "../dom.js";
import { sameRules } from "../rules/house.js";
import { rulesInWords } from "../rules/sheet.js";
import { letStand, onlyDoubts } from "../settle/misdeal.js";
import { money, t, typed } from "../texts.js";
import { askFirst } from "../ui/confirm.js";
import { aside, button, iconButton, notice, panel } from "../ui/controls.js";
import { focusOn } from "../ui/focus.js";
import { assumptions, offerToLetStand, standingDoubts } from "../ui/notes.js";
import { netLine } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { chart } from "./chart.js";
import { changeEvening, dealOf, tonight } from "./evening.js";
import { removeDeal, soundStart, toppedUp } from "./kitty.js";
import { nameOf } from "./people.js";

/** A correction may leave too little for a later shoot, and the banker may always add. */
function offerToTopUp(evening, index, errors, currency) {
  const deal = evening.deals[index];
  const short = errors.find(({ code, setting }) => code === "shoot_outside_limits" && !setting);
  const kitty = short && toppedUp(evening, deal, short.facts);
  if (!kitty) return null;
  const topUp = () => {
    const wayBack = changeEvening(
      (next) => (dealOf(next, deal.table.id).table.kitty = typed(kitty)),
    );
    offerUndo(wayBack, "toppedUp", { number: index + 1 });
  };
  return button("top-up", t("topUp", { amount: money(kitty, currency) }), topUp);
}

function dealRow(evening, index, { counted, errors, currency, firstRefused }) {
  const { table, rules, draft } = evening.deals[index];
  const number = index + 1;
  const place = `deals-${index}`;
  const entry = counted[index];
  const letItStand = () => {
    const wayBack = changeEvening((next) => letStand(dealOf(next, table.id).table, rules));
    offerUndo(wayBack, "nowStands");
    focusOn(`#open-deal-${index}`);
  };
  const remove = () =>
    offerUndo(
      changeEvening((next) => removeDeal(next, table.id)),
      "dealRemoved",
      { number },
    );
  const nets = entry?.nets.map(({ id, net }) => ({ name: nameOf(evening, id), net }));
  const title = t("dealBy", { number, name: nameOf(evening, table.banker.person) });
  return h(
    "li",
    { key: table.id },
    h(
      "div",
      { class: "line" },
      h("a", { id: `open-deal-${index}`, href: dealAddress(table) }, title),
      iconButton(`remove-deal-${index}`, "×", t("removeDeal", { number }), () =>
        askFirst(tonight, "deleteDeal", title, remove),
      ),
    ),
    entry ? netLine(nets, currency) : !errors.count && aside(t("dealWaits")),
    (!index || !sameRules(rules, evening.deals[index - 1].rules)) && aside(rulesInWords(rules)),
    entry?.bank_out_of_turn && !table.handedOver && aside(t("outOfTurn")),
    draft && notice(t("correctionOpen")),
    entry && standingDoubts(entry.notes),
    errors.beside(place),
    onlyDoubts(errors.of(place)) && offerToLetStand(`let-stand-${index}`, letItStand),
    index === firstRefused && offerToTopUp(evening, index, errors.of(place), currency),
  );
}

export function dealList(evening, { counted, errors, currency }, notes = []) {
  if (errors.count) soundStart(evening); // so that the kitties are known when a deal is removed
  const firstRefused = evening.deals.findIndex((_, index) => errors.of(`deals-${index}`).length);
  const rows = evening.deals.map((_, index) =>
    dealRow(evening, index, { counted, errors, currency, firstRefused }),
  );
  return panel(
    "deals",
    t("deals"),
    counted.some(Boolean) && chart(evening, counted, currency),
    h("ol", { class: "entries" }, rows),
    assumptions(notes),
  );
}
