// The scale and the units of the recipe on show. The kitchen does the arithmetic, and the export follows what is shown.

import { exportAddress, measure } from "./api.js";
import { byId, element, say } from "./dom.js";
import { newestOnly } from "./typing.js";

const BATCHES = new Map([[0.25, "1/4"], [0.5, "1/2"], [1, "1"], [1.5, "1 1/2"], [2, "2"], [3, "3"], [4, "4"]]);
const MOST_SERVINGS = 24;
const UNITS_KEY = "tadka.units";
const AS_WRITTEN = { factor: 1, units: "written" };

const calls = newestOnly();
let recipe = null;
let factors = [];
/** What the lines on the card are in. */
let shown = AS_WRITTEN;
/** What she last chose, which is ahead of the card until the kitchen has replied. */
let wished = AS_WRITTEN;

/** Takes charge of a card that holds the recipe as written. */
export function start(finished, factor = 1) {
  recipe = finished;
  const { servings } = recipe;
  factors = servings
    ? Array.from({ length: Math.max(MOST_SERVINGS, servings) }, (_, index) => (index + 1) / servings)
    : [...BATCHES.keys()];
  settle(AS_WRITTEN);
  const units = localStorage.getItem(UNITS_KEY);
  if (recipe.kind === "recipe") wish({ factor, units: ["cups", "grams"].includes(units) ? units : "written" });
}

/** A reply that is still on its way must not be drawn on other lines. */
export function stop() {
  calls.drop();
  if (recipe) settle(shown);
}

/** The factor on show, if it means the same for the changed recipe. */
export const factorFor = (changed) => (recipe && changed.servings === recipe.servings ? shown.factor : 1);

function wish(change) {
  const next = (wished = { ...wished, ...change });
  const { kind, title, ingredients, steps, details } = recipe;
  drawControls();
  calls.run(
    () => measure({ kind, title, ingredients, steps, details: details.notes }, next),
    (lines) => {
      drawLines(lines);
      settle(next);
    },
    (failure) => {
      const isOnShow = next.factor === shown.factor && next.units === shown.units;
      settle(shown, isOnShow ? null : `The amounts were not changed. ${failure.message}`);
    },
  );
}

function drawLines({ ingredients, steps, notes }) {
  const words = (list) => byId(list).querySelectorAll(".words");
  words("ingredients").forEach((line, index) => {
    const { amount, rest, unscaled } = ingredients[index];
    line.replaceChildren(element("b", {}, amount), rest);
    if (unscaled) line.append(element("mark", { className: "unscaled" }, "not scaled"));
  });
  words("steps").forEach((line, index) => line.replaceChildren(steps[index]));
  words("notes").forEach((line, index) => line.replaceChildren(notes[index]));
}

function settle(measures, trouble = null) {
  shown = wished = measures;
  const { factor } = shown;
  byId("amount").value = recipe.servings
    ? `Serves ${Math.round(recipe.servings * factor)}`
    : `${BATCHES.get(factor)} ${factor > 1 ? "batches" : "batch"}`;
  byId("scaled").hidden = factor === 1;
  byId("export").href = exportAddress(recipe.id, shown);
  say(byId("measures-trouble"), trouble);
  drawControls();
}

function drawControls() {
  byId("fewer").disabled = wished.factor === factors[0];
  byId("more").disabled = wished.factor === factors.at(-1);
  for (const choice of byId("units").querySelectorAll("input")) choice.checked = choice.value === wished.units;
}

const scaleBy = (places) => () => wish({ factor: factors[factors.indexOf(wished.factor) + places] });

byId("fewer").addEventListener("click", scaleBy(-1));
byId("more").addEventListener("click", scaleBy(1));
byId("units").addEventListener("change", ({ target }) => {
  localStorage.setItem(UNITS_KEY, target.value);
  wish({ units: target.value });
});
