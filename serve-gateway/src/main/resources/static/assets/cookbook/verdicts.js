// Who can eat a recipe, and why not.

import { chip } from "../chips.js";

const LIST = new Intl.ListFormat("en");
const WORDING = {
  no: ["excluded", (names, why) => `Not for ${names}: ${why}`],
  check: ["wanted", (names, why) => `Check for ${names}: ${why}`],
  yes: ["diet", (names) => `✓ ${names}`],
};

/** Those who have the same reason share a chip. */
export function verdictChips(eaters) {
  const alike = new Map();
  for (const { name, can, why } of eaters) alike.set(can + why, { can, why, names: [...(alike.get(can + why)?.names ?? []), name] });
  return Object.entries(WORDING).flatMap(([verdict, [className, words]]) =>
    [...alike.values()]
      .filter(({ can }) => can === verdict)
      .map(({ names, why }) => chip(className, words(names.length > 1 && alike.size === 1 ? "Everyone" : LIST.format(names), why))),
  );
}
