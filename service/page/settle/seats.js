// The form for a table, with a row for each seat. It serves the live table, a shared link and a
// saved deal alike.
//
// Each of them gives an editor: `{slot, evening, table, rules, currency, change, now}`. `slot` names
// its verdict. `change(edit)` calls `edit(table, evening)` on a copy and gives the way back, and
// `now()` gives the editor afresh. It may also have the kitty that is `carried` over and a way to
// `changeRule`. It `waits` unless it has been paid as it is, and gets no verdict while `unfinished`.

import { readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { currencyField } from "../evening/currency.js";
import { withHistory } from "../evening/evening.js";
import { addPerson, nameOf, namesOf, personOf } from "../evening/people.js";
import { getUp, putInSeat, recallStake, sitDown } from "../evening/seating.js";
import { valueIn } from "../rules/catalogue.js";
import { labelIn, money, t, typed } from "../texts.js";
import { amountField, button, iconButton, nameField, notice, selectField } from "../ui/controls.js";
import { focusOn } from "../ui/focus.js";
import { netFigure } from "../ui/sums.js";
import { offerUndo } from "../ui/undo.js";
import { extrasInWords, handAt, handId, handTitle, spotsAt, toldAs } from "./hands.js";
import { openPicker } from "./picker.js";
import { isEmpty, seated, seatsOf } from "./table.js";

/** One who is only added to an old deal is not at the table now. */
const newcomer = (evening, table) => addPerson(evening, { left: table !== evening.table }).id;

/** A name can be typed only for a newcomer: typing over another would hand over their balance. */
function who({ evening, table, change }, errors, id, place) {
  const person = seated(table)[place];
  if (!withHistory(evening).has(person)) {
    const { name, number } = personOf(evening, person);
    const label = place && number ? t("player", { number }) : t(place ? "aPlayer" : "banker");
    const rename = (text) => change((_, draft) => (personOf(draft, person).name = text));
    const onchange = () => place && change((at, draft) => recallStake(draft, at, place));
    return nameField(id, label, name, rename, {
      onchange,
      placeholder: number ? t("player", { number }) : t("name"),
      ...errors.on(id),
    });
  }
  const choices = [...namesOf(evening), ["", t("someoneNew")]];
  const choose = (chosen) => {
    const wayBack = change((at, draft) =>
      putInSeat(draft, at, place, chosen || newcomer(draft, at)),
    );
    offerUndo(wayBack, "seatsChanged");
    focusOn(`#${id}`);
  };
  const label = t(place ? "aPlayer" : "banker");
  return selectField(id, label, person, choices, choose, errors.on(id));
}

function handButton(editor, errors, spot) {
  const id = handId(spot);
  const hand = handAt(editor.table, spot);
  const label = [
    h("span", { class: "unseen" }, `${handTitle(editor, spot)}: `),
    isEmpty(hand) ? t("tapIn") : toldAs(hand),
    extrasInWords(editor, spot),
  ];
  return button(id, label, () => openPicker(editor, spot), {
    class: isEmpty(hand) ? "hand empty" : "hand",
    ...errors.on(id),
  });
}

/** The banker has no stake, so the kitty takes its place, or else the word for the office. */
function bankersMoney({ table, rules, change, carried, currency }, errors) {
  if (!valueIn(rules, "shoot") && !table.kitty) return h("span", { class: "role" }, t("banker"));
  const setKitty = (text) => change((draft) => (draft.kitty = text));
  return h(
    "div",
    { class: "captioned two-lines" },
    amountField("kitty", labelIn(currency, t("kitty")), table.kitty ?? "", setKitty, {
      placeholder: carried && typed(carried),
      ...errors.on("kitty"),
    }),
    h("small", { "aria-hidden": "true" }, t("kitty")),
  );
}

function stakeField(editor, errors, place, finish) {
  const { stake, hands } = editor.table.players[place - 1];
  const id = `stake-${place - 1}`;
  const setStake = (text) => editor.change((draft) => (draft.players[place - 1].stake = text));
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (isEmpty(hands[0])) openPicker(editor, { place, index: 0 });
    else finish();
  };
  return amountField(id, labelIn(editor.currency, t("stake")), stake, setStake, {
    onkeydown,
    ...errors.on(id),
  });
}

/** Only a seat without cards has it, so that a stray tap after the picker takes nobody away. */
function removeButton({ evening, table, change }, place) {
  const { person, hands } = seatsOf(table)[place];
  if (place === 0 || table.players.length === 1 || !hands.every(isEmpty)) return null;
  const name = nameOf(evening, person);
  const remove = () => {
    const wayBack = change((at, draft) => getUp(draft, at, person));
    offerUndo(wayBack, "playerRemoved", { name });
  };
  return iconButton(`remove-${place - 1}`, "×", t("removePlayer", { name }), remove);
}

function seatRow(editor, { placed: errors, answer }, place, { finish, soFar }) {
  const { evening, table, carried, currency } = editor;
  const { person } = seatsOf(table)[place];
  const spots = spotsAt(table, place);
  const nameId = place ? `name-${place - 1}` : "banker-name";
  const moneyId = place ? `stake-${place - 1}` : "kitty";
  const balance = soFar?.(person);
  const labelled = (key, figure) => [h("span", { class: "unseen" }, `${t(key)} `), figure];
  return h(
    "div",
    {
      key: place ? person : "bank",
      class: place ? "place" : "place bank",
      role: "group",
      "aria-label": place ? nameOf(evening, person) : t("banker"),
    },
    h(
      "div",
      { class: balance ? "captioned two-lines" : "captioned" },
      who(editor, errors, nameId, place),
      balance && h("small", { class: "balance" }, labelled("tally", balance)),
    ),
    place ? stakeField(editor, errors, place, finish) : bankersMoney(editor, errors),
    h(
      "div",
      { class: "hands" },
      spots.map((spot) => handButton(editor, errors, spot)),
    ),
    answer
      ? h(
          "p",
          { class: "net" },
          labelled("result", netFigure(seatsOf(answer)[place].net, currency)),
        )
      : removeButton(editor, place),
    [nameId, moneyId, ...spots.map(handId)].map((id) => errors.beside(id)),
    place === 0 &&
      readAmount(table.kitty).amount < carried &&
      notice(t("kittyShrinks", { amount: money(carried, currency) })),
  );
}

/**
 * `outcome` is the table's verdict. `finish` is what Enter does once a seat is filled in, and
 * `soFar` may give what to show as a person's running balance.
 */
export function seats(editor, outcome, options) {
  const headings = [
    options.soFar && t("tally"),
    labelIn(editor.currency, t("stake")),
    t("hand"),
    outcome.answer && t("result"),
  ];
  return h(
    "section",
    { id: "seats", class: "felt", "aria-label": t("theTable") },
    h(
      "div",
      { class: "place headings", "aria-hidden": "true" },
      headings.map((heading) => h("span", {}, heading)),
    ),
    seatsOf(editor.table).map((_, place) => seatRow(editor, outcome, place, options)),
  );
}

export function joining({ evening, table, change }) {
  const join = (idIn) => () =>
    change((at, draft) => focusOn(`#name-${sitDown(draft, at, idIn(draft, at))}`));
  const sittingOut = evening.people.filter(({ id, left }) => !left && !seated(table).includes(id));
  return h(
    "div",
    { class: "row wrapping" },
    button("add-player", t("addPlayer"), join(newcomer)),
    sittingOut.map(({ id }) =>
      button(
        `join-${id}`,
        `+ ${nameOf(evening, id)}`,
        join(() => id),
      ),
    ),
  );
}

export const currencyOfTable = ({ evening, change }) =>
  currencyField(evening, (edit) => change((_, draft) => edit(draft)));
