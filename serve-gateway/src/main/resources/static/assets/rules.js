// "My rules": the standing rules for everyone and for each person, which the gateway adds to her requests.

import { openDialog } from "./address.js";
import { Conflict, previewRules, readRules, removePerson, savePerson, saveRules } from "./api.js";
import { byId, element, say } from "./dom.js";
import { showEaters } from "./eaters.js";
import { showParts, unenforced } from "./rule-parts.js";
import { EVERYONE, isChanged, joinWithSaved, NEW, settle, sheets, takeLoaded } from "./rule-sheets.js";
import { newestOnly } from "./typing.js";

const FIELDS = { name: byId("person-name"), lastDay: byId("person-last-day"), text: byId("rules-text") };

const dialog = byId("rules");
const loads = newestOnly();
const previews = newestOnly();
let chosen = EVERYONE;
let onChange = () => {};

const sheet = () => sheets.get(chosen);

function showTrouble(message) {
  say(byId("rules-trouble"), message);
  if (message) byId("rules-trouble").scrollIntoView({ block: "nearest" });
}

/** A reading of other words than those in the box would mislead her, so it goes. */
function showNoParts(failure) {
  showParts({ parts: [] });
  showTrouble(failure.message);
}

const preview = () => previews.run(() => previewRules(FIELDS.text.value), showParts, showNoParts);

/** The chips of a request show her rules too, so what they lack is said beside them. */
function remind() {
  const all = [...sheets.values()];
  const named = unenforced(all.filter(({ saved }) => !saved.hasLeft).flatMap(({ saved }) => saved.parts));
  const sentences = [
    named && `In My rules, I cannot enforce ${named}.`,
    all.some(isChanged) && "Your changes to My rules are not saved.",
  ];
  say(byId("rules-reminder"), sentences.filter(Boolean).join(" "));
}

function showState(otherwise = "") {
  const standing = sheet().saved.hasLeft ? "This guest has left, so these rules do not hold." : otherwise;
  byId("rules-state").textContent = isChanged(sheet()) ? "Not saved yet." : standing;
}

function setLocked(locked) {
  for (const control of [...Object.values(FIELDS), byId("save-rules"), byId("remove-person")]) control.disabled = locked;
}

function tab(id, words) {
  const button = element("button", { type: "button", ariaPressed: String(id === chosen) }, words);
  button.addEventListener("click", () => {
    chosen = id;
    showTrouble(null);
    draw();
    (id === NEW ? FIELDS.name : byId("rules-people").querySelector("[aria-pressed=true]")).focus();
  });
  return button;
}

function draw(state) {
  if (!sheets.has(chosen)) chosen = EVERYONE;
  const people = [...sheets].filter(([id]) => ![EVERYONE, NEW].includes(id));
  byId("rules-people").replaceChildren(
    tab(EVERYONE, "Everyone"),
    ...people.map(([id, { seen, saved }]) => tab(id, `${saved.name || seen.name}${saved.hasLeft ? " (left)" : ""}`)),
    tab(NEW, "Add a person"),
  );
  for (const [name, field] of Object.entries(FIELDS)) {
    if (field.value !== sheet().typed[name]) field.value = sheet().typed[name];
  }
  byId("person").hidden = chosen === EVERYONE;
  FIELDS.name.required = chosen !== EVERYONE;
  byId("rules-label").textContent =
    chosen === EVERYONE ? "Diets and things to leave out, whoever is eating." : "Diets and things to leave out when they are eating.";
  Object.assign(byId("remove-person"), { hidden: !sheet().saved.id, textContent: "Remove", value: "" });
  previews.drop();
  if (isChanged(sheet())) preview();
  else showParts(sheet().saved);
  showState(state);
  remind();
  showEaters(people.map(([, { saved }]) => saved).filter(({ id }) => id), onChange);
}

function showLoaded(rules) {
  takeLoaded(rules);
  setLocked(false);
  showTrouble(null);
  byId("reload-rules").hidden = true;
  draw();
}

function showNotLoaded(failure) {
  previews.drop();
  setLocked(true);
  showNoParts({ message: `I could not load your rules. ${failure.message}` });
  byId("reload-rules").hidden = false;
}

const load = () => loads.run(readRules, showLoaded, showNotLoaded);

function send(id, { seen, typed }) {
  if (id === EVERYONE) return saveRules(typed.text, seen.text);
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return savePerson(seen.id, { ...typed, lastDay: typed.lastDay || null, zone, version: seen.version });
}

/** Nothing can be typed meanwhile, so what comes back is what the boxes hold. */
async function change(act) {
  const id = chosen;
  loads.drop();
  setLocked(true);
  showTrouble(null);
  try {
    await act(id, sheets.get(id));
    loads.drop();
  } catch (failure) {
    const newer = failure instanceof Conflict && (await readRules().catch(() => null));
    if (newer) takeLoaded(newer);
    const words = newer && sheets.has(id) && isChanged(sheets.get(id)) ? joinWithSaved(sheets.get(id)) : failure.message;
    if (newer) draw();
    else previews.drop();
    showTrouble(`Your rules were not saved. ${words}`);
  }
  setLocked(false);
  if (dialog.open && !dialog.contains(document.activeElement)) byId("save-rules").focus();
  onChange();
}

async function save(id, edited) {
  const saved = await send(id, edited);
  if (id === NEW) settle(NEW);
  else if (saved.id && saved.id !== id) sheets.delete(id);
  chosen = saved.id ?? EVERYONE;
  settle(chosen, saved);
  draw("Saved.");
  // She has to see what will not be enforced before she can leave with the rules in mind.
  if (unenforced(saved.parts)) byId("rules-unenforced").scrollIntoView({ block: "nearest" });
  else if (id === EVERYONE) dialog.close();
}

async function remove(id, { seen }) {
  await removePerson(seen);
  sheets.delete(id);
  draw(`${seen.name} was removed.`);
}

/** Returns a function that fetches the saved rules afresh. */
export function setUpRules(whenRulesOrEatersChange) {
  onChange = whenRulesOrEatersChange;
  byId("open-rules").addEventListener("click", () => {
    // Until the rules have come, the box does not hold them.
    setLocked(true);
    openDialog(dialog);
    load();
  });
  byId("reload-rules").addEventListener("click", load);
  for (const [name, field] of Object.entries(FIELDS)) {
    field.addEventListener("input", () => {
      sheet().typed[name] = field.value;
      showTrouble(null);
      showState();
      previews.afterPause(preview);
    });
  }
  byId("remove-person").addEventListener("click", ({ target }) => {
    if (target.value) change(remove);
    else Object.assign(target, { value: "sure", textContent: "Yes, remove" });
  });
  dialog.addEventListener("close", remind);
  byId("rules-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!byId("save-rules").disabled) change(save);
  });
  return load;
}
