// The choice of how a settled deal goes into the evening, which may have it already.

import { dealAddress } from "../address.js";
import { h } from "../dom.js";
import { alreadyAdded, siblingOf } from "../evening/deals.js";
import { dealNumberOf, tonight } from "../evening/evening.js";
import { t } from "../texts.js";
import { button, notice } from "../ui/controls.js";

/** The buttons that put a deal into the evening. `add(replace)` does it. */
export function adding(table, rules, add) {
  const primary = { class: "primary" };
  const earlier = alreadyAdded(tonight.value, table, rules);
  const pointTo = ({ id }, key) => {
    const facts = { number: dealNumberOf(tonight.value, id) };
    return notice(t(key, facts), " ", h("a", { href: dealAddress({ id }) }, t("seeDeal", facts)));
  };
  if (!earlier) {
    const sibling = siblingOf(tonight.value, table);
    return [
      sibling && pointTo(sibling.table, "begunAlike"),
      button("add-to-evening", t(sibling ? "addAsNew" : "addToEvening"), () => add(false), primary),
    ];
  }
  if (!earlier.differs) {
    return [
      notice(t("alreadyAdded", earlier)),
      button("go-on", t("goOn"), () => add(false), primary),
    ];
  }
  return [
    pointTo(table, "addedOtherwise"),
    button("replace-deal", t("replaceDeal", earlier), () => add(true)),
    button("add-as-new", t("addAsNew"), () => add(false)),
  ];
}
