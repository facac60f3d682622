// The cookbook's pages. The address names the one on show, so Back and a reload work.

import { byId } from "../dom.js";
import { newestOnly } from "../typing.js";
import { openAdding } from "./adding.js";
import { openContents } from "./contents.js";
import { openEditor, openTags } from "./editor.js";
import { showTrouble, showWaitingNews } from "./news.js";
import { openRecipe } from "./recipe.js";
import { openShopping } from "./shopping.js";

/** Each fetches what it needs, and resolves with a function that draws it and returns its section. */
const PAGES = new Map([
  ["removed", () => openContents(true)],
  ["recipe", openRecipe],
  ["add", openAdding],
  ["type", () => openEditor(null)],
  ["edit", openEditor],
  ["tags", openTags],
  ["shopping", openShopping],
]);

const openings = newestOnly();

function show(draw) {
  const section = draw();
  for (const each of document.querySelectorAll("main > :is(section, article, form)")) each.hidden = each !== section;
  showWaitingNews();
  const focus = section.querySelector("[data-last]") ?? section.querySelector("h1");
  window.scrollTo(0, 0);
  focus.focus({ preventScroll: focus.matches("h1") });
}

function follow() {
  const [name, id] = location.hash.slice(1).split("/");
  const open = PAGES.get(name) ?? (() => openContents(false));
  openings.run(async () => open(id), show, showTrouble);
}

window.addEventListener("hashchange", follow);
// The rules may have changed since the browser put this page aside.
window.addEventListener("pageshow", follow);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !byId("recipe").hidden) follow();
});
