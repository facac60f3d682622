// The chips that show what was understood of a request.

import { element } from "./dom.js";

const PAUSE_MS = 250;

export function showChips(list, { diets, excluded, wanted, servings }) {
  const chip = (className, text) => element("li", { className }, text);
  list.replaceChildren(
    ...diets.map((diet) => chip("diet", diet)),
    ...wanted.map((name) => chip("wanted", `with ${name}`)),
    ...excluded.map((name) => chip("excluded", `no ${name}`)),
    ...(servings ? [chip("servings", `for ${servings}`)] : []),
  );
}

/** Keeps the chips in step with a text box while she types. Returns a function that drops any pending update. */
export function followTyping(box, list, understand) {
  let timer;
  let latest = 0;
  const cancel = () => {
    clearTimeout(timer);
    latest += 1;
  };
  box.addEventListener("input", () => {
    cancel();
    const mine = latest;
    timer = setTimeout(async () => {
      // The chips are a preview: if this call fails, the request itself will say why.
      const understood = await understand(box.value).catch(() => null);
      if (understood && mine === latest) showChips(list, understood);
    }, PAUSE_MS);
  });
  return cancel;
}
