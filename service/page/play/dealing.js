// Between deals: how the last one ended, and the buttons that begin the next.

import { readAmount } from "../amounts.js";
import { worth } from "../cards.js";
import { h } from "../dom.js";
import { valueIn } from "../rules/catalogue.js";
import { seatsOf, unlessBlank } from "../settle/table.js";
import { isBusy } from "../state/store.js";
import { money, t, typed } from "../texts.js";
import { actionBar, amountField, aside, button, row } from "../ui/controls.js";
import { focusOn } from "../ui/focus.js";
import { gainOrLoss } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { atThisPoint, setAtThisPoint } from "./calls.js";
import { coachButton } from "./coach.js";
import { isSpecial } from "./felt.js";
import { game, personIn, seatName } from "./game.js";
import { afterPassing, dealNext, rulesChanged, usualKitty } from "./host.js";

export const moveButton = (id, label, action, look = "primary") =>
  button(id, label, action, {
    class: `${look} guarded`,
    "aria-busy": String(isBusy("game")),
    "data-face": id,
  });

/** A person who banks may put up another kitty than the usual one, or add to the one they have. */
export function kittyField(errors, banker, next) {
  if (!usualKitty(next) || !personIn(banker)) return errors.beside("kitty");
  const kitty = atThisPoint().kitty ?? typed(usualKitty(next));
  const least = next?.kitty ? `, ${t("atLeast", { min: money(next.kitty) })}` : "";
  const typing = (text) => setAtThisPoint({ kitty: text, errors: null });
  const attributes = { placeholder: typed(usualKitty(next)), ...errors.on("kitty") };
  return [
    amountField("kitty", t("kitty") + least, kitty, typing, attributes),
    errors.beside("kitty"),
  ];
}

/** A button's label, with the kitty that a person would put up. */
export function namingKitty(label, banker, next) {
  const typing = personIn(banker) && usualKitty(next);
  const kitty = typing && readAmount(unlessBlank(atThisPoint().kitty) ?? usualKitty(next)).amount;
  return kitty ? t("withKitty", { deal: label, amount: money(kitty) }) : label;
}

/** The label for dealing at the same stakes, if someone who is to play has staked before. */
function sameStakes({ players }) {
  const staking = players.flatMap(({ id }) => personIn(id) ?? []);
  const stakes = staking.map(({ stake }) => readAmount(stake).amount);
  if (!stakes.some(Boolean) || rulesChanged()) return null;
  return stakes.length > 1 ? t("sameStakes") : t("sameStake", { amount: money(stakes[0]) });
}

function passButton({ players: [left] }) {
  const facts = { name: seatName(game.value.seats, left.id) };
  const pass = () => {
    const wayBack = game.change((next) => (next.passes = (next.passes ?? 0) + 1));
    offerUndo(wayBack, "handedOver", facts);
    focusOn("#deal");
  };
  return moveButton("pass-bank", t("passBank", facts), pass, "plain");
}

function resultKey(net) {
  if (net === 0) return "even";
  return net > 0 ? "won" : "lost";
}

/** One who plays alone is told their own result, and cheered for a Pontoon or a trick. */
function heading(settlement, alone) {
  const own = seatsOf(settlement).find(({ id }) => id === alone);
  if (!own) return h("h2", {}, t("settled"));
  const said = t(resultKey(own.net), { amount: money(Math.abs(own.net)) });
  const special = own.net > 0 && (own.hands ?? [own]).find((it) => isSpecial(it) && it.net > 0);
  return h("h2", { class: gainOrLoss(own.net) }, special && `${worth(special)}! `, said);
}

/** The ruling that the bank never passes is not said where a button offers to pass it. */
function whoBanks({ settlement, host }, next) {
  const neverPasses = valueIn(game.value.rules, "bank_passes") === "never";
  const ruling = host.bank_passed ?? settlement?.next_banker.ruling;
  const contradicted = neverPasses && !host.bank_passed && personIn(next.banker.id);
  if (next === host.next && !contradicted) return ruling?.text;
  return t("handedOver", { name: seatName(game.value.seats, next.banker.id) });
}

export function ending(table, alone, errors) {
  const { settlement, host } = table;
  const next = afterPassing(host.next, game.value.passes);
  const bank = whoBanks(table, next);
  return [
    settlement
      ? h("div", { class: "line" }, heading(settlement, alone), coachButton())
      : h("p", {}, t("void")),
    bank && h("p", { id: "next-bank" }, bank),
    rulesChanged() ? aside(t("newRules")) : next.pack && aside(t("samePack")),
    kittyField(errors, next.banker.id, next),
  ];
}

/** The buttons that deal stay under the thumb, so the felt need not be scrolled away. */
export function betweenDeals({ host }) {
  const next = afterPassing(host.next, game.value.passes);
  const banker = next.banker.id;
  const again = sameStakes(next);
  const deal = () => dealNext(next, false);
  const dealAndStake = () => dealNext(next, true);
  const buttons = again
    ? row(
        moveButton("deal-again", namingKitty(again, banker, next), dealAndStake),
        moveButton("deal", t("otherStake"), deal, "plain"),
      )
    : moveButton("deal", namingKitty(t("nextDeal"), banker, next), deal);
  return [personIn(banker) && passButton(next), actionBar(buttons)];
}
