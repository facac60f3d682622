// The recipe card: filled line by line while a recipe streams, then scaled and converted at her wish.

import { byId, element, say } from "./dom.js";
import { fraction, measure } from "./quantities.js";

const BATCHES = [0.25, 0.5, 1, 1.5, 2, 3, 4];
const MOST_SERVINGS = 24;
const UNITS_KEY = "tadka.units";

const card = byId("card");
let recipe = null;
/** The card's lines as they were written, which is how the kitchen checks them. */
let written = null;
let factors = BATCHES;
let factor = 1;

export function begin(kind) {
  recipe = null;
  written = { kind, title: "", ingredients: [], steps: [], details: [] };
  factor = 1;
  Object.assign(card.dataset, { kind, state: "cooking" });
  card.hidden = false;
  card.ariaBusy = "true";
  for (const id of ["title", "ingredients", "steps", "answer", "about", "notes"]) byId(id).replaceChildren();
  for (const id of ["warning", "notice", "scaled"]) byId(id).hidden = true;
}

export const reset = () => begin(card.dataset.kind);

export const linesOnShow = () => (card.hidden ? null : written);

export function addIngredient({ text, unverified }) {
  written.ingredients.push(text);
  byId("ingredients").append(ingredientRow(text, unverified));
}

export function setTitle({ text }) {
  written.title = text;
  byId("title").textContent = text;
}

export function addStep({ text }) {
  written.steps.push(text);
  if (card.dataset.kind === "answer") byId("answer").append(element("span", {}, text), " ");
  else byId("steps").append(element("li", {}, text));
}

/** Shows a finished recipe, whether it has just streamed or comes from her shelf. */
export function show(finished) {
  begin(finished.kind);
  recipe = finished;
  factors = recipe.servings ? servingFactors(recipe.servings) : BATCHES;
  setTitle({ text: recipe.title });
  recipe.ingredients.forEach((text) => addIngredient({ text, unverified: recipe.unverified.includes(text) }));
  recipe.steps.forEach((text) => addStep({ text }));
  showDetails(recipe.details);
  say(byId("notice"), recipe.notice);
  card.dataset.state = "ready";
  card.ariaBusy = "false";
  remeasure();
}

/** Keeps what has arrived, dimmed, so that half a recipe is not taken for a whole one. */
export function abandon() {
  if (card.dataset.state !== "cooking") return;
  card.dataset.state = "unfinished";
  say(byId("notice"), "This is not finished, so please do not cook from it.");
  card.ariaBusy = "false";
  card.hidden = !card.querySelector("li") && !byId("answer").textContent;
}

export function hide() {
  card.hidden = true;
}

/** The kitchen checks these lines too, and knows them by their order on the page. */
function showDetails({ description, notes, times, ingredientGroups, stepGroups }) {
  const detail = (tag, text, kind = "") => element(tag, { className: `detail ${kind}` }, text);
  if (description) byId("about").append(detail("p", description));
  byId("about").append(...times.map(({ name, value }) => detail("p", `${name}: ${value}`, "time")));
  for (const [id, groups] of [["ingredients", ingredientGroups], ["steps", stepGroups]]) {
    const rows = [...byId(id).children];
    for (const { heading, from } of groups) rows[from]?.before(detail("li", heading, "group"));
  }
  byId("notes").append(...notes.map((note) => detail("li", note)));
  written.details = [...card.querySelectorAll(".detail")].map((line) => line.textContent);
}

function servingFactors(servings) {
  return Array.from({ length: Math.max(MOST_SERVINGS, servings) }, (_, index) => (index + 1) / servings);
}

function ingredientRow(text, unverified) {
  const words = element("span", { className: "words" }, ...measured(text));
  const mark = unverified ? [element("mark", { className: "unverified" }, "check this one")] : [];
  const tick = element("input", { type: "checkbox" });
  return element("li", {}, element("label", {}, tick, element("span", {}, words, ...mark)));
}

function measured(text) {
  const { amount, rest } = measure(text, factor, byId("units").querySelector(":checked").value);
  return amount ? [element("b", {}, amount), ` ${rest}`] : [rest];
}

function remeasure() {
  byId("ingredients")
    .querySelectorAll(".words")
    .forEach((words, index) => words.replaceChildren(...measured(recipe.ingredients[index])));
  byId("amount").value = recipe.servings
    ? `Serves ${Math.round(recipe.servings * factor)}`
    : `${fraction(factor)} ${factor > 1 ? "batches" : "batch"}`;
  byId("fewer").disabled = factor === factors[0];
  byId("more").disabled = factor === factors.at(-1);
  byId("scaled").hidden = factor === 1;
}

function scaleBy(places) {
  factor = factors[factors.indexOf(factor) + places];
  remeasure();
}

byId("fewer").addEventListener("click", () => scaleBy(-1));
byId("more").addEventListener("click", () => scaleBy(1));
byId("print").addEventListener("click", () => window.print());
byId("units").addEventListener("change", ({ target }) => {
  localStorage.setItem(UNITS_KEY, target.value);
  remeasure();
});
for (const choice of byId("units").querySelectorAll("input")) {
  if (choice.value === localStorage.getItem(UNITS_KEY)) choice.checked = true;
}
