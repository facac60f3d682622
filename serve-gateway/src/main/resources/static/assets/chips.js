// The chips that show what was understood of a request.

import { element } from "./dom.js";

export const chip = (className, text) => element("li", { className }, text);

export function showChips(list, { diets, excluded, allergies, wanted, servings, question }) {
  list.replaceChildren(
    ...diets.map((diet) => chip("diet", diet)),
    ...wanted.map((name) => chip("wanted", `with ${name}`)),
    ...excluded.map((name) =>
      allergies.includes(name) ? chip("allergy", `allergy: ${name}`) : chip("excluded", `no ${name}`),
    ),
    ...(servings ? [chip("servings", `for ${servings}`)] : []),
    ...(question ? [chip("asks", "a question first")] : []),
  );
}
