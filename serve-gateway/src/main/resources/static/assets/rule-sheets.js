// A sheet of rules for everyone, and one for each person: what is saved, and what she has typed over it.

export const EVERYONE = "everyone";
export const NEW = "new";
const BLANK = { name: "", lastDay: "", text: "", parts: [] };

/** By id: {saved, seen, typed}. A save names what she had seen when she began to type, whatever has been loaded since. */
export const sheets = new Map([EVERYONE, NEW].map((id) => [id, sheetOf(BLANK)]));

function sheetOf(saved) {
  const { name, lastDay, text } = saved;
  return { saved, seen: saved, typed: { name: name ?? "", lastDay: lastDay ?? "", text } };
}

const plain = (words) => (words ?? "").trim().replace(/\r\n?/g, "\n");

export const isChanged = ({ seen, typed }) => Object.keys(typed).some((field) => plain(typed[field]) !== plain(seen[field]));

export const settle = (id, saved = BLANK) => sheets.set(id, sheetOf(saved));

export function takeLoaded({ people, ...forEveryone }) {
  const loaded = new Map([[EVERYONE, forEveryone], ...people.map((person) => [person.id, person])]);
  for (const [id, sheet] of sheets) {
    if (id === NEW || loaded.has(id)) continue;
    if (isChanged(sheet)) sheet.saved = BLANK;
    else sheets.delete(id);
  }
  for (const [id, saved] of loaded) {
    if (sheets.has(id) && isChanged(sheets.get(id))) sheets.get(id).saved = saved;
    else settle(id, saved);
  }
}

/** What she wrote after the old rules, or all of it if she changed those too. */
function beyond(old, text) {
  const rest = text.slice(old.length);
  return text.startsWith(old) && /^[,;.\n]/.test(rest) ? rest.replace(/^[\s,;.]+/, "") : text;
}

/** Puts what another device has saved beside her own words, so that saving again loses neither. Says what happened. */
export function joinWithSaved(sheet) {
  const { saved, seen, typed } = sheet;
  sheet.seen = saved;
  if (saved === BLANK) return "Another device has removed this person. Save again to bring them back.";
  const known = new Set(seen.parts.map((part) => part.text));
  const added = saved.parts.map((part) => part.text).filter((text) => !known.has(text));
  // Their text stays whole and stands first, since a heading such as "Allergies:" speaks of what follows it.
  if (added.length) typed.text = `${saved.text}\n${beyond(plain(seen.text), plain(typed.text))}`;
  for (const field of ["name", "lastDay"]) {
    if (plain(typed[field]) === plain(seen[field])) typed[field] = saved[field] ?? "";
  }
  return `Another device has just saved “${saved.text}”. ${added.length ? "The box now has both." : "The box has yours."} Check it, and save again.`;
}
