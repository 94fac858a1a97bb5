// The people of the evening: their names, their seats, and who is away.

import { h } from "../dom.js";
import { hasCards, seated } from "../settle/table.js";
import { setTab, tab } from "../state/store.js";
import { t } from "../texts.js";
import {
  aside,
  button,
  iconButton,
  panel,
  row,
  screenTitle,
  selectField,
  submitButton,
} from "../ui/controls.js";
import { closeDialog, openDialog, setDialog } from "../ui/dialog.js";
import { ownError } from "../ui/errors.js";
import { nameForm } from "../ui/name-form.js";
import { offerUndo } from "../ui/undo.js";
import { changeEvening, tonight } from "./evening.js";
import {
  addPerson,
  calledSo,
  mayMerge,
  merge,
  nameOf,
  namesOf,
  onAnyKeyboard,
  personOf,
} from "./people.js";
import { getUp, handOverBank, moveSeat, sitDown } from "./seating.js";

/** `edit(evening, table, id)` is done, and then told under the text `said`. */
function act(id, said, edit) {
  const name = nameOf(tonight.value, id);
  closeDialog();
  const wayBack = changeEvening((evening) => edit(evening, evening.table, id));
  offerUndo(wayBack, said, { name });
}

function leave(evening, table, id) {
  if (seated(table).includes(id)) getUp(evening, table, id);
  personOf(evening, id).left = true;
}

function renaming(evening, id, { name, errors }) {
  const rename = () => {
    const other = calledSo(evening, name, [id]);
    if (!onAnyKeyboard(name)) return setDialog({ errors: [ownError("noName")] });
    if (other) {
      const facts = { name: nameOf(evening, other.id) };
      return setDialog({ errors: [ownError("nameTaken", "", facts)] });
    }
    act(id, "renamed", (draft) => (personOf(draft, id).name = name.trim()));
  };
  const typing = (text) => setDialog({ name: text, errors: [] });
  return nameForm(
    "new-name",
    t("name"),
    { name, errors },
    typing,
    rename,
    submitButton("rename", t("rename")),
  );
}

function merging(evening, id, { twin }) {
  const choices = namesOf(evening).filter(([other]) => mayMerge(evening, id, other));
  if (!choices.length) return null;
  const [kept] = choices.find(([other]) => other === twin) ?? choices[0];
  return h(
    "div",
    { class: "entry" },
    selectField("twin", t("samePerson"), kept, choices, (chosen) => setDialog({ twin: chosen })),
    button("merge", t("merge"), () => act(id, "merged", (draft) => merge(draft, id, kept))),
  );
}

function personSheet(id, fields) {
  const evening = tonight.value;
  const person = personOf(evening, id);
  if (!person) return null;
  const place = seated(evening.table).indexOf(id);
  const mayGetUp = place > 0 && evening.table.players.length > 1;
  const action = (name, said, edit) => button(name, t(name), () => act(id, said, edit));
  return {
    title: nameOf(evening, id),
    body: [
      renaming(evening, id, fields),
      merging(evening, id, fields),
      place > 0 &&
        (hasCards(evening.table)
          ? aside(t("midDeal"))
          : action("handOver", "handedOver", handOverBank)),
      place === 0 && aside(t("bankerStays")),
      row(
        mayGetUp && action("sitOut", "sitsOut", getUp),
        (mayGetUp || (place < 0 && !person.left)) && action("leave", "hasLeft", leave),
      ),
    ],
  };
}

function personRow(evening, id, ...actions) {
  const { name } = personOf(evening, id);
  const open = () => openDialog((fields) => personSheet(id, fields), { name });
  return h(
    "li",
    { key: id, class: "line" },
    button(`person-${id}`, nameOf(evening, id), open, { class: "link person" }),
    actions,
  );
}

function seatRow(evening, id, place) {
  if (place === 0) return personRow(evening, id, h("span", { class: "badge" }, t("banker")));
  const name = nameOf(evening, id);
  const arrow = (direction, icon, steps, possible) => {
    const move = () => changeEvening(({ table }) => moveSeat(table, id, steps));
    return iconButton(`${direction}-${id}`, icon, t(direction, { name }), move, {
      disabled: !possible,
    });
  };
  return personRow(
    evening,
    id,
    arrow("earlier", "↑", -1, place > 1),
    arrow("later", "↓", 1, place < evening.table.players.length),
  );
}

function awayPanel(evening, id, left) {
  const away = evening.people.filter(
    (person) => !seated(evening.table).includes(person.id) && Boolean(person.left) === left,
  );
  const join = (person) =>
    button(`join-${person}`, t("join"), () => act(person, "joined", sitDown), { class: "small" });
  const rows = away.map((person) => personRow(evening, person.id, join(person.id)));
  return away.length > 0 && panel(id, t(id), h("ul", { class: "entries" }, rows));
}

function arriving(evening) {
  const { name = "", errors } = tab.arriving ?? {};
  const arrive = () => {
    const known = calledSo(evening, name);
    if (seated(evening.table).includes(known?.id)) {
      const error = ownError("alreadySeated", "", { name: nameOf(evening, known.id) });
      return setTab({ arriving: { name, errors: [error] } });
    }
    changeEvening((draft) => {
      sitDown(
        draft,
        draft.table,
        (known ?? addPerson(draft, { name: onAnyKeyboard(name) && name.trim() })).id,
      );
    });
    setTab({ arriving: null });
  };
  const typing = (text) => setTab({ arriving: { name: text } });
  return nameForm(
    "arriving",
    t("someoneNew"),
    { name, errors },
    typing,
    arrive,
    submitButton("arrive", t("join")),
  );
}

export function peopleScreen() {
  const evening = tonight.value;
  const rows = seated(evening.table).map((id, place) => seatRow(evening, id, place));
  return [
    h("div", { class: "line" }, screenTitle(t("seats")), h("a", { href: "#settle" }, t("toTable"))),
    panel(
      "atTable",
      t("atTable"),
      aside(t("seatOrder")),
      h("ol", { class: "entries" }, rows),
      arriving(evening),
    ),
    awayPanel(evening, "sittingOut", false),
    awayPanel(evening, "goneHome", true),
  ];
}
