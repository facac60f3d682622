// The recipe card: filled line by line while a recipe streams, or at once from her shelf.

import { byId, element, say } from "./dom.js";
import * as measures from "./measures.js";
import { showOrigin } from "./origin.js";

const PARTS = ["title", "origin", "changes", "about", "ingredients", "steps", "notes", "answer"];
const MESSAGES = ["warning", "notice", "scaled"];

const card = byId("card");
/** The card's lines as they were written, which is how the kitchen checks them. */
let written = null;

/** The text of a line, which scaling replaces without touching the marks beside it. */
const words = (text) => element("span", { className: "words" }, text);

export function begin(kind) {
  measures.stop();
  written = { kind, title: "", ingredients: [], steps: [], details: [] };
  Object.assign(card.dataset, { kind, state: "cooking" });
  card.hidden = false;
  card.ariaBusy = "true";
  for (const id of PARTS) byId(id).replaceChildren();
  for (const id of MESSAGES) byId(id).hidden = true;
}

export const reset = () => begin(card.dataset.kind);

export const linesOnShow = () => (card.hidden ? null : written);

export function addIngredient({ text, unverified }) {
  written.ingredients.push(text);
  const mark = unverified ? [element("mark", { className: "unverified" }, "check this one")] : [];
  const tick = element("input", { type: "checkbox" });
  byId("ingredients").append(element("li", {}, element("label", {}, tick, element("span", {}, words(text), ...mark))));
}

export function setTitle({ text }) {
  written.title = text;
  byId("title").textContent = text;
}

export function addStep({ text }) {
  written.steps.push(text);
  if (card.dataset.kind === "answer") byId("answer").append(element("span", {}, text), " ");
  else byId("steps").append(element("li", {}, words(text)));
}

/** Shows a finished recipe, whether it has just streamed or comes from her shelf. */
export function show(recipe, keepsScale) {
  begin(recipe.kind);
  written.recipeId = recipe.recipeId;
  setTitle({ text: recipe.title });
  recipe.ingredients.forEach((text) => addIngredient({ text, unverified: recipe.unverified.includes(text) }));
  recipe.steps.forEach((text) => addStep({ text }));
  showDetails(recipe.details);
  showOrigin(recipe);
  card.dataset.state = "ready";
  card.ariaBusy = "false";
  measures.start(recipe, keepsScale ? measures.factorFor(recipe) : 1);
}

/** Returns a function that brings the finished card back as it is now, with its amounts, her ticks and its flags. */
export function remember() {
  const lines = written;
  const contents = [...PARTS, ...MESSAGES].map(byId).map((part) => [part, part.hidden, [...part.childNodes]]);
  measures.stop();
  return () => {
    begin(lines.kind);
    written = lines;
    for (const [part, hidden, children] of contents) Object.assign(part, { hidden }).replaceChildren(...children);
    card.dataset.state = "ready";
    card.ariaBusy = "false";
  };
}

export const isReady = () => !card.hidden && card.dataset.state === "ready";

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
  byId("notes").append(...notes.map((note) => detail("li", words(note))));
  written.details = [...card.querySelectorAll(".detail")].map((line) => line.textContent);
}

byId("print").addEventListener("click", () => window.print());
