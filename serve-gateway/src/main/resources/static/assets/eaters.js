// Who is eating this meal. Everyone is, until she says otherwise.

import { byId, element } from "./dom.js";

/** A page stays open on a phone for days, and who missed lunch may be there for supper. */
const MEAL_MS = 4 * 60 * 60 * 1000;

let people = [];
/** From a person's id to when she unticked them. */
const away = new Map();

const isAway = ({ id }) => Date.now() - (away.get(id) ?? -Infinity) < MEAL_MS;

export function notEating() {
  byId("eaters").querySelectorAll("input").forEach((tick, index) => (tick.checked = !isAway(people[index])));
  return people.filter(isAway).map(({ name }) => name);
}

export function showEaters(everybody, onChange) {
  const present = everybody.filter(({ hasLeft }) => !hasLeft).map(({ id, name }) => ({ id, name }));
  if (JSON.stringify(present) === JSON.stringify(people)) return;
  const hadAway = people.some(isAway);
  people = present;
  byId("eating").hidden = people.length === 0;
  byId("eaters").replaceChildren(
    ...people.map((person) => {
      const tick = element("input", { type: "checkbox", checked: !isAway(person) });
      tick.addEventListener("change", () => {
        if (tick.checked) away.delete(person.id);
        else away.set(person.id, Date.now());
        onChange();
      });
      return element("label", {}, tick, person.name);
    }),
  );
  if (hadAway) onChange();
}
