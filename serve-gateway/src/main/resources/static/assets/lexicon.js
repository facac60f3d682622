// The mistakes in the household's own lexicon files.

import { readLexiconFaults } from "./api.js";
import { byId, element } from "./dom.js";
import { newestOnly } from "./typing.js";

const readings = newestOnly();

function draw({ faults }) {
  byId("lexicon-faults").replaceChildren(...faults.map((fault) => element("li", {}, fault)));
  byId("lexicon").hidden = faults.length === 0;
}

// If the kitchen cannot be reached, what it last said stays, and her next request will tell her why.
export const showLexiconFaults = () => readings.run(readLexiconFaults, draw, () => {});
