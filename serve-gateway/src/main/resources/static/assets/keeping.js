// The card's way into the cookbook: to the recipe that it comes from, and to keeping this version of it.

import { addDish } from "./api.js";
import { byId, say } from "./dom.js";

let dish = null;

function linkTo(recipeId, words) {
  Object.assign(byId("in-cookbook"), { hidden: !recipeId, href: `/cookbook#recipe/${recipeId}`, textContent: words });
}

export function showKeeping(shown) {
  dish = shown;
  const isThere = Boolean(dish.recipeId) && dish.origin === "corpus" && dish.changes.length === 0;
  byId("keep").hidden = dish.kind !== "recipe" || isThere;
  linkTo(dish.recipeId, isThere ? "Open in cookbook" : "Open the original");
}

byId("keep").addEventListener("click", async () => {
  const { id } = dish;
  try {
    const { added, known } = await addDish(id);
    if (dish.id !== id) return;
    linkTo([...added, ...known][0].id, "Open in cookbook");
    byId("in-cookbook").focus();
    byId("keep").hidden = true;
    byId("marks-status").textContent = added.length ? "Kept in your cookbook." : "Your cookbook has it already.";
    say(byId("marks-trouble"), null);
  } catch (failure) {
    if (dish.id === id) say(byId("marks-trouble"), `That was not kept. ${failure.message}`);
  }
});
