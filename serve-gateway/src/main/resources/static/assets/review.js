// The chips and the card's flags. They are drawn together, so that no chip claims what a line below it belies.

import { review, understand } from "./api.js";
import { showChips } from "./chips.js";
import { byId, element, say } from "./dom.js";
import { notEating } from "./eaters.js";

const WARNINGS = {
  rules: "This does not keep to your rules.",
  asked: "This does not keep to what you asked for.",
  typed: "This does not keep to what you have now typed above.",
};
const LINES = {
  title: "#title",
  ingredient: "#ingredients label > span",
  step: "#steps > li:not(.group), #answer > span",
  detail: "#card .detail",
};

/**
 * Asks the kitchen about the card's lines, if there are any, and resolves with a function that draws its reply.
 * `typed` is null while the box still holds the request that was asked.
 */
export async function readPage(lines, order, typed) {
  const asked = { request: order?.request, earlier: order?.earlier, notEating: notEating() };
  const { understood, flags } = lines
    ? await review(lines, asked, typed)
    : { understood: await understand(typed === null ? asked : { request: typed, notEating: asked.notEating }), flags: [] };
  // A newer rule can raise a question about an old request, but nothing waits for her answer to that one.
  const question = lines && typed === null ? null : understood.question;
  return () => {
    showChips(byId("chips"), { ...understood, question });
    showFlags(flags);
  };
}

/** Leaves the flags that there are, and a warning that goes with them. */
export function showUnchecked() {
  if (byId("warning").hidden) {
    say(byId("warning"), "I could not check this against your rules as they are now. Please read it with care.");
  }
}

function showFlags(flags) {
  for (const old of byId("card").querySelectorAll(".flag")) old.remove();
  for (const { part, index, cause, reason } of flags) {
    const className = cause in WARNINGS ? "flag breach" : "flag";
    document.querySelectorAll(LINES[part])[index].append(element("mark", { className }, reason));
  }
  const gravest = Object.keys(WARNINGS).find((cause) => flags.some((flag) => flag.cause === cause));
  say(byId("warning"), gravest && `${WARNINGS[gravest]} See the marked lines.`);
}
