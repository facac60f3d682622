// Where the recipe on show comes from, whom it is owed to, and what was changed in it.

import { byId, element, say } from "./dom.js";

/** Whether it was served from the collection by choice, and not because the model failed. */
export const isFromCollection = ({ origin, fallback }) => origin === "corpus" && !fallback;

export function showOrigin(recipe) {
  const { origin, adaptedFrom, source, fallback, notice, changes } = recipe;
  const byModel = adaptedFrom ? `Written by the model, starting from “${adaptedFrom}”` : "Written by the model";
  byId("origin").replaceChildren(element("b", {}, origin === "corpus" ? "From your collection" : byModel), ...credit(source));
  byId("own").hidden = !isFromCollection(recipe);
  byId("changes").replaceChildren(...changes.map((change) => element("li", {}, change)));
  say(byId("notice"), notice ?? (fallback ? "The model could not write this, so it is the nearest in your collection." : null));
}

export function credit(source) {
  const { attribution, license, url } = source ?? {};
  // An address comes from a file that someone else wrote, so only a web address becomes a link.
  const link = /^https?:\/\//i.test(url ?? "") && element("a", { href: url, target: "_blank", rel: "noopener" }, "Source");
  return [attribution, license, link].filter(Boolean).flatMap((part) => [" · ", part]);
}
