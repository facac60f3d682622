// How each part of somebody's rules was read.

import { chip } from "./chips.js";
import { byId, element, say } from "./dom.js";

const LIST = new Intl.ListFormat("en");

/** The parts that cannot be enforced, in a phrase; empty when there are none. */
export const unenforced = (parts) => LIST.format(parts.filter((part) => !part.readAs.length).map((part) => `“${part.text}”`));

function partRow({ text, readAs, caveat }) {
  const chips = readAs.length ? readAs.map((words) => chip("enforced", words)) : [chip("unenforced", "not enforced")];
  return element(
    "li",
    {},
    element("span", {}, text),
    element("ul", { className: "chips" }, ...chips),
    ...(caveat ? [element("small", {}, caveat)] : []),
  );
}

export function showParts({ parts }) {
  const named = unenforced(parts);
  byId("rules-parts").replaceChildren(...parts.map(partRow));
  say(byId("rules-unenforced"), named && `I cannot enforce ${named}. Put it another way, or check each recipe yourself.`);
}
