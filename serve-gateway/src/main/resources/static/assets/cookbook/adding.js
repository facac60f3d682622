// Adding recipes that are written already: pasted, on the web, or in files.

import { addFiles, addGiven, sortPasted } from "../api.js";
import { byId, element } from "../dom.js";
import { startFrom } from "./editor.js";
import { acting, goTo, tell } from "./news.js";

const MOST_SHOWN = 30;
const LARGEST_MIB = 256;

export const openAdding = () => () => byId("adding");

function list(heading, entries) {
  if (entries.length === 0) return [];
  const entry = (each) => (each.id ? element("a", { href: `#recipe/${each.id}` }, each.title) : each);
  const rest = entries.length > MOST_SHOWN ? [`and ${entries.length - MOST_SHOWN} more`] : [];
  const rows = [...entries.slice(0, MOST_SHOWN), ...rest].map((each) => element("li", {}, entry(each)));
  return [element("h2", { className: "label" }, `${heading} (${entries.length})`), element("ul", {}, ...rows)];
}

function show({ added, known, removed, problems }) {
  const [first, ...others] = [...added, ...known, ...removed];
  byId("addition").hidden = others.length === 0;
  if (others.length === 0) {
    const news = added.length ? "Added. Please check that I read it rightly." : "Your cookbook has this already.";
    return goTo(`recipe/${first.id}`, [news, ...problems.slice(0, 3).map((problem) => `${problem}.`)].join(" "));
  }
  tell(null);
  byId("addition").replaceChildren(
    ...list("Added", added),
    ...list("Not read", problems),
    ...list("Removed before, so left out", removed),
    ...list("There already", known),
  );
  byId("addition").focus();
}

function whenSent(id, add) {
  const form = byId(id);
  const send = async () => {
    tell("Reading…");
    const addition = await add(new FormData(form));
    form.reset();
    if (addition) show(addition);
  };
  form.addEventListener("submit", acting(send));
}

/** What a program wrote is read as a file is. What a person wrote is sorted into the editor, for her to check. */
async function paste(text) {
  if (/^\s*(?:\[?\s*\{|<(?!media)|---\s*\n\w+:)/i.test(text)) return addGiven({ text });
  startFrom(await sortPasted(text), text);
  goTo("type", "Please check how I have sorted it, and save.");
}

whenSent("paste", (given) => paste(given.get("text")));
whenSent("fetch", (given) => addGiven(Object.fromEntries(given)));
whenSent("upload", (given) => {
  // A browser that is refused while it still sends shows only a lost connection.
  const bytes = given.getAll("files").reduce((sum, file) => sum + file.size, 0);
  if (bytes >= LARGEST_MIB * 2 ** 20) throw new Error(`I can take ${LARGEST_MIB} MiB at a time.`);
  return addFiles(given);
});
