// Her own correction of the recipe on show, in its amounts as written.

import { Conflict, markDish, readDish, uncorrectDish } from "./api.js";
import { byId, say } from "./dom.js";

const sheet = byId("correction");
const linesIn = (box) => byId(box).value.split("\n");
const linesOf = ({ kind, title, ingredients, steps }) => ({ kind, title, ingredients, steps });
let dish = null;

export function showCorrecting(shown, marks) {
  dish = shown;
  byId("correct").hidden = dish.kind !== "recipe";
  byId("uncorrect").hidden = !marks?.corrected;
}

/** `reopen` shows a kept recipe afresh, checked against her rules. */
export function setUpCorrecting(reopen) {
  async function save(change) {
    const { id } = dish;
    try {
      await change(id);
      sheet.close();
      reopen(id);
    } catch (failure) {
      if (failure instanceof Conflict) dish = (await readDish(id).catch(() => null))?.recipe ?? dish;
      say(byId("correction-trouble"), `That was not saved. ${failure.message}`);
    }
  }

  byId("correct").addEventListener("click", () => {
    byId("correction-title").value = dish.title;
    byId("correction-ingredients").value = dish.ingredients.join("\n");
    byId("correction-steps").value = dish.steps.join("\n");
    say(byId("correction-trouble"), null);
    sheet.showModal();
  });
  byId("correction-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const recipe = {
      kind: dish.kind,
      title: byId("correction-title").value,
      ingredients: linesIn("correction-ingredients"),
      steps: linesIn("correction-steps"),
    };
    save((id) => markDish(id, "correction", { recipe, replaces: linesOf(dish) }));
  });
  byId("uncorrect").addEventListener("click", () => save(uncorrectDish));
}
