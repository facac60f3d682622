// The shopping list. The kitchen adds it up; ticking it off needs no connection.

import { shopFor } from "../api.js";
import { byId, element } from "../dom.js";
import { newestOnly } from "../typing.js";
import { keep, setOnList, shopping } from "./meals.js";
import { tell } from "./news.js";

const MOST = 99;

const sums = newestOnly();

function button(label, words, act) {
  const made = element("button", { type: "button", ariaLabel: label }, words);
  made.addEventListener("click", act);
  return made;
}

function mealRow({ id, title, servings, count }) {
  const words = (number) => (servings ? `Serves ${number}` : `${number} ${number > 1 ? "batches" : "batch"}`);
  const shown = element("output", {}, words(count));
  const step = (by) => () => {
    count = Math.min(MOST, Math.max(1, count + by));
    keep({ meals: shopping().meals.map((meal) => (meal.id === id ? { ...meal, count } : meal)) });
    shown.value = words(count);
    addUp();
  };
  const drop = () => {
    setOnList({ id }, false);
    drawMeals();
    byId("shopping").querySelector("h1").focus();
    addUp();
  };
  return element(
    "li",
    {},
    element("a", { href: `#recipe/${id}` }, title),
    element("div", { className: "stepper" }, button(`Less ${title}`, "−", step(-1)), shown, button(`More ${title}`, "+", step(1))),
    Object.assign(button(`Take ${title} off the list`, "×", drop), { className: "plain" }),
  );
}

/** A tick is for the very line, so an amount that has grown is unticked again. */
const keyOf = ({ text, recipes }) => [text, ...recipes].join("\n");

function itemRow(item) {
  const tick = element("input", { type: "checkbox", checked: shopping().bought.includes(keyOf(item)) });
  tick.addEventListener("change", () => {
    const others = shopping().bought.filter((key) => key !== keyOf(item));
    keep({ bought: tick.checked ? [...others, keyOf(item)] : others });
  });
  const recipes = shopping().meals.length > 1 ? [element("small", {}, item.recipes.join(", "))] : [];
  return element("li", {}, element("label", {}, tick, element("span", {}, element("span", { className: "words" }, item.text), ...recipes)));
}

function drawMeals() {
  const { meals } = shopping();
  byId("meals").replaceChildren(...meals.map(mealRow));
  byId("no-meals").hidden = meals.length > 0;
  byId("shopping-actions").hidden = meals.length === 0;
}

function drawItems() {
  byId("items").replaceChildren(...shopping().items.map(itemRow));
  byId("as-text").hidden = true;
}

/** A count of batches is no count of people, so it starts again when an edit makes it the other. */
function renewed(meal, meals) {
  const fresh = { ...meal, ...meals.find(({ id }) => id === meal.id) };
  return Boolean(fresh.servings) === Boolean(meal.servings) ? fresh : { ...fresh, count: fresh.servings ?? 1 };
}

function showSum({ items, gone, meals }) {
  const before = shopping();
  const lost = before.meals.filter(({ id }) => gone.includes(id));
  const now = before.meals.filter((meal) => !lost.includes(meal)).map((meal) => renewed(meal, meals));
  keep({ items, meals: now, bought: before.bought.filter((key) => items.some((item) => keyOf(item) === key)) });
  if (JSON.stringify(now) !== JSON.stringify(before.meals)) drawMeals();
  if (JSON.stringify(items) !== JSON.stringify(before.items)) drawItems();
  if (now.some(({ id, count }) => count !== before.meals.find((meal) => meal.id === id).count)) addUp();
  tell(lost.length ? `No longer in your cookbook: ${lost.map(({ title }) => title).join(", ")}.` : null);
}

function addUp() {
  const showOld = (failure) => tell(null, `${failure.message} This is the list as it was last added up.`);
  sums.run(() => shopFor(shopping().meals.map(({ id, count }) => ({ id, count }))), showSum, showOld);
}

export const openShopping = () => () => {
  drawMeals();
  drawItems();
  addUp();
  return byId("shopping");
};

/** Browsers share and copy only for a secure page, which one on a home network is not. The text is then put before her. */
async function share() {
  const { items, bought } = shopping();
  const text = items.filter((item) => !bought.includes(keyOf(item))).map((item) => `- ${item.text}`).join("\n");
  const box = byId("as-text").querySelector("textarea");
  box.value = text;
  byId("as-text").hidden = false;
  box.focus();
  box.select();
  await navigator.share?.({ title: "Shopping list", text }).catch(() => {});
}

byId("share").addEventListener("click", share);
byId("clear").addEventListener("click", () => {
  sums.drop();
  keep({ meals: [], items: [], bought: [] });
  drawMeals();
  drawItems();
  byId("shopping").querySelector("h1").focus();
});
