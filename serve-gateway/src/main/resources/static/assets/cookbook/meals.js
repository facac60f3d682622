// The recipes that she shops for, and her ticks. They stay on this phone, since the shop is out of the kitchen's reach.

import { byId } from "../dom.js";

const KEY = "tadka.shopping";

/** {meals: [{id, title, servings, count}], items, bought: [text]}. The count is of people, or else of batches. */
export const shopping = () => JSON.parse(localStorage.getItem(KEY)) ?? { meals: [], items: [], bought: [] };

export function keep(change) {
  localStorage.setItem(KEY, JSON.stringify({ ...shopping(), ...change }));
  showCount();
}

export const isOnList = (id) => shopping().meals.some((meal) => meal.id === id);

export function setOnList({ id, title, servings }, isWanted) {
  const others = shopping().meals.filter((meal) => meal.id !== id);
  keep({ meals: isWanted ? [...others, { id, title, servings, count: servings ?? 1 }] : others });
}

function showCount() {
  const { length } = shopping().meals;
  byId("to-shopping").textContent = length ? `Shopping (${length})` : "Shopping";
}

showCount();
