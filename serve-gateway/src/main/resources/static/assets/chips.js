// The chips that show what was understood of a request.

import { element } from "./dom.js";

export const chip = (className, ...content) => element("li", { className }, ...content);

export function showChips(list, { diets, excluded, allergies, wanted, servings, question, whose }) {
  const owners = (rule) => (Object.hasOwn(whose, rule) ? [element("small", {}, ` · ${whose[rule].join(", ")}`)] : []);
  list.replaceChildren(
    ...diets.map((diet) => chip("diet", diet, ...owners(diet))),
    ...wanted.map((name) => chip("wanted", `with ${name}`)),
    ...excluded.map((name) =>
      allergies.includes(name) ? chip("allergy", `allergy: ${name}`, ...owners(name)) : chip("excluded", `no ${name}`, ...owners(name)),
    ),
    ...(servings ? [chip("servings", `for ${servings}`)] : []),
    ...(question ? [chip("asks", "a question first")] : []),
  );
}
