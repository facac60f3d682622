// The list of recipes, or of those that were removed.

import { listRecipes, listRemoved } from "../api.js";
import { byId, element } from "../dom.js";
import { newestOnly } from "../typing.js";
import { isOnList, setOnList } from "./meals.js";
import { showTrouble, tell } from "./news.js";
import { verdictChips } from "./verdicts.js";

const loads = newestOnly();
let isRemoved = false;
let pages = 1;
/** The recipe that she last opened, to which the list comes back. */
let last = null;

const fetchPage = (removed, page) => (removed ? listRemoved(page) : listRecipes(byId("search").value.trim(), page));

function row(recipe) {
  const link = element("a", { href: `#recipe/${recipe.id}` }, recipe.title);
  link.addEventListener("click", () => (last = recipe.id));
  link.toggleAttribute("data-last", recipe.id === last);
  const tick = element("input", { type: "checkbox", checked: isOnList(recipe.id), ariaLabel: `Shop for ${recipe.title}` });
  tick.addEventListener("change", () => setOnList(recipe, tick.checked));
  return element(
    "li",
    {},
    element("div", {}, link, element("ul", { className: "chips" }, ...verdictChips(recipe.eaters))),
    element("label", { hidden: isRemoved }, tick, "Shop"),
  );
}

function describe({ recipes, total }) {
  if (isRemoved) return recipes.length ? "Open one to bring it back." : "You have removed none.";
  if (total === 0) return byId("search").value.trim() ? "No recipe has those words." : "Your cookbook is empty. Add a recipe.";
  return `${total.toLocaleString("en")} ${total === 1 ? "recipe" : "recipes"}`;
}

function draw(loaded) {
  pages = loaded.length;
  byId("recipes").replaceChildren(...loaded.flatMap(({ recipes }) => recipes.map(row)));
  byId("count").textContent = describe(loaded[0]);
  byId("more-recipes").hidden = !loaded.at(-1).more;
}

export async function openContents(removed) {
  loads.drop();
  const loaded = await Promise.all(Array.from({ length: removed === isRemoved ? pages : 1 }, (_, page) => fetchPage(removed, page)));
  return () => {
    isRemoved = removed;
    byId("contents-heading").textContent = removed ? "Removed recipes" : "Cookbook";
    for (const id of ["search", "to-adding", "to-removed", "export"]) byId(id).hidden = removed;
    draw(loaded);
    last = null;
    return byId("contents");
  };
}

function search() {
  const show = (first) => {
    draw([first]);
    tell(null);
  };
  loads.run(() => fetchPage(false, 0), show, showTrouble);
}

function append({ recipes, more }) {
  const rows = recipes.map(row);
  pages += 1;
  byId("recipes").append(...rows);
  byId("more-recipes").hidden = !more;
  rows[0]?.querySelector("a").focus();
}

byId("search").addEventListener("input", () => loads.afterPause(search));
byId("more-recipes").addEventListener("click", () => loads.run(() => fetchPage(isRemoved, pages), append, showTrouble));
