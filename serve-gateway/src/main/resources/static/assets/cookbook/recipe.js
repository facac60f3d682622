// One recipe of the cookbook, as it is written.

import { Conflict, readRecipe, serveRecipe, setRemoved } from "../api.js";
import { byId, element } from "../dom.js";
import { credit } from "../origin.js";
import { isOnList, setOnList } from "./meals.js";
import { acting, tell } from "./news.js";
import { verdictChips } from "./verdicts.js";

const DIETS = { vegan: "Vegan", vegetarian: "Vegetarian", non_vegetarian: "Meat or fish", uncertain: "Diet uncertain" };

let opened = null;

function drawLines(id, lines, groups) {
  const rows = lines.map((line) => element("li", {}, line));
  byId(id).replaceChildren(...rows);
  for (const { heading, from } of groups) rows[from]?.before(element("li", { className: "group" }, heading));
}

function draw(read) {
  opened = read;
  const { id, title, ingredients, steps, diet, allergens, source, servings, details } = read.recipe;
  const facts = [servings && `${read.servings ? "Serves" : "Makes"} ${servings.replace(/^(serves|makes) /i, "")}`];
  facts.push(...details.times.map(({ name, value }) => `${name}: ${value}`));
  byId("title").textContent = title;
  const tags = [DIETS[diet], allergens.length && `holds ${allergens.join(", ")}`].filter(Boolean).join(", ");
  byId("origin").replaceChildren(element("b", {}, tags), ...credit(source));
  byId("verdicts").replaceChildren(...verdictChips(read.eaters));
  byId("removed").hidden = !read.removed;
  byId("recipe-actions").hidden = read.removed;
  byId("to-editor").href = `#edit/${id}`;
  byId("to-tags").href = `#tags/${id}`;
  byId("shop").ariaPressed = String(isOnList(id));
  byId("about").replaceChildren(
    ...[details.description].filter(Boolean).map((text) => element("p", {}, text)),
    ...facts.filter(Boolean).map((text) => element("p", { className: "time" }, text)),
  );
  drawLines("ingredients", ingredients, details.ingredientGroups);
  drawLines("steps", steps, details.stepGroups);
  drawLines("notes", details.notes, []);
  return byId("recipe");
}

export async function openRecipe(id) {
  const read = await readRecipe(id);
  return () => draw(read);
}

const removing = (removed) =>
  acting(async () => {
    const { id } = opened.recipe;
    try {
      draw({ ...opened, ...(await setRemoved(id, opened.version, removed)), removed });
      tell(removed ? null : "It is back in your cookbook.");
      byId(removed ? "undo" : "remove").focus();
    } catch (failure) {
      if (!(failure instanceof Conflict)) throw failure;
      draw(await readRecipe(id));
      tell(null, `${failure.message} This is how it is now.`);
    }
  });

byId("remove").addEventListener("click", removing(true));
byId("undo").addEventListener("click", removing(false));
byId("serve").addEventListener("click", acting(async () => location.assign(`/#${(await serveRecipe(opened.recipe.id)).dishId}`)));
byId("shop").addEventListener("click", () => {
  setOnList({ ...opened.recipe, servings: opened.servings }, !isOnList(opened.recipe.id));
  draw(opened);
});
