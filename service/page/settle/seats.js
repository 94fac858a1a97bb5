// The form for a table, which serves the live table, a shared link and a saved deal alike.
//
// Each of them gives an editor: `{evening, table, rules, currency, change, now}`. `change(edit)`
// calls `edit(table, evening)` on a copy and gives the way back, and `now()` gives the editor
// afresh. It may also have the kitty that is `carried` over and a way to `changeRule`.
// It `waits` unless it has been paid as it is.

import { readAmount } from "../amounts.js";
import { h } from "../dom.js";
import { currencyField } from "../evening/currency.js";
import { withHistory } from "../evening/evening.js";
import { addPerson, nameOf, namesOf, personOf } from "../evening/people.js";
import { getUp, putInSeat, recallStake, sitDown } from "../evening/seating.js";
import { valueIn } from "../rules/catalogue.js";
import { labelIn, money, t, typed } from "../texts.js";
import {
  amountField,
  button,
  checkbox,
  iconButton,
  nameField,
  notice,
  selectField,
} from "../ui/controls.js";
import { focusOn } from "../ui/focus.js";
import { offerUndo } from "../ui/undo.js";
import { handButton, openPicker, playersHands } from "./hands.js";
import { isTold, seated } from "./table.js";

const CONTROLS = [
  [/^\/banker_doubled/, "doubled"],
  [/^\/kitty/, "kitty"],
  [/^\/banker\/name/, "banker-name"],
  [/^\/banker/, "banker-hand"],
  [/^\/players\/(\d+)\/(name|stake|insurance)/, "$2-$1"],
  [/^\/players\/(\d+)\/hands\/(\d+)\/buys\/(\d+)/, "hand-$1-$2-buy-$3"],
  [/^\/players\/(\d+)\/hands\/(\d+)\/(shoot|surrendered)/, "hand-$1-$2-$3"],
  [/^\/players\/(\d+)\/hands\/(\d+)/, "hand-$1-$2"],
  [/^\/players\/(\d+)/, "hand-$1-0"],
];

/** The id of the control that holds what an error of /settle points at. */
export function controlOf(pointer) {
  const [pattern, id] = CONTROLS.find(([each]) => each.test(pointer)) ?? [];
  return pattern && pattern.exec(pointer)[0].replace(pattern, id);
}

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
      placeholder: t("name"),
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

function bankersSeat(editor, errors) {
  const { table, rules, change, carried, currency } = editor;
  const set = (field) => (value) => change((draft) => (draft[field] = value));
  return h(
    "section",
    { class: "felt bank", "aria-label": t("banker") },
    h(
      "div",
      { class: "who" },
      who(editor, errors, "banker-name", 0),
      (valueIn(rules, "shoot") || table.kitty) &&
        amountField("kitty", labelIn(currency, t("kitty")), table.kitty ?? "", set("kitty"), {
          placeholder: carried && typed(carried),
          ...errors.on("kitty"),
        }),
    ),
    errors.beside("banker-name"),
    errors.beside("kitty"),
    readAmount(table.kitty).amount < carried &&
      notice(t("kittyShrinks", { amount: money(carried, currency) })),
    handButton(editor, errors, "banker-hand", 0),
    errors.beside("banker-hand"),
    (valueIn(rules, "banker_may_double") || table.doubled) &&
      checkbox(
        "doubled",
        t("doubled"),
        Boolean(table.doubled),
        set("doubled"),
        errors.on("doubled"),
      ),
    errors.beside("doubled"),
  );
}

function playersSeat(editor, errors, seat, finish) {
  const { evening, table, change } = editor;
  const { person, stake, hands } = table.players[seat];
  const name = nameOf(evening, person);
  const setStake = (text) => change((draft) => (draft.players[seat].stake = text));
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (isTold(hands[0])) finish();
    else openPicker(editor, seat + 1, 0);
  };
  const remove = () => {
    const wayBack = change((at, draft) => getUp(draft, at, person));
    offerUndo(wayBack, "playerRemoved", { name });
  };
  return h(
    "section",
    { key: person, class: "felt", "aria-label": name },
    h(
      "div",
      { class: "who" },
      who(editor, errors, `name-${seat}`, seat + 1),
      amountField(`stake-${seat}`, labelIn(editor.currency, t("stake")), stake, setStake, {
        onkeydown,
        ...errors.on(`stake-${seat}`),
      }),
      table.players.length > 1 &&
        iconButton(`remove-${seat}`, "×", t("removePlayer", { name }), remove),
    ),
    errors.beside(`name-${seat}`),
    errors.beside(`stake-${seat}`),
    playersHands(editor, errors, seat),
  );
}

function joining({ evening, table, change }) {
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

/** `finish` is what Enter does once a seat is filled in. */
export const seats = (editor, errors, finish) => [
  bankersSeat(editor, errors),
  editor.table.players.map((_, seat) => playersSeat(editor, errors, seat, finish)),
  joining(editor),
];
