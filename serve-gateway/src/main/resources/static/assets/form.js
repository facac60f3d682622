// The form's flow: ask, watch the card fill in, stop, try again, follow up.

import { cook, readDish, understand } from "./api.js";
import * as card from "./card.js";
import { followTyping, showChips } from "./chips.js";
import { byId, say } from "./dom.js";
import { showMarks } from "./marks.js";
import { setUpRules } from "./rules.js";
import { setUpShelf } from "./shelf.js";

const box = byId("request");
const dropPendingChips = followTyping(box, byId("chips"), understand);
const refreshChips = () => box.dispatchEvent(new Event("input"));

/** The last thing asked: {request, earlier}. A follow-up carries the earlier requests, and so their exclusions. */
let asked = null;
/** What led to the recipe on show, which is what a follow-up changes. */
let conversation = [];
let cooking = null;

function setBusy(busy) {
  const hadFocus = [byId("cook"), byId("stop"), byId("again"), byId("change")].includes(document.activeElement);
  byId("cook").hidden = busy;
  byId("stop").hidden = !busy;
  byId("next").hidden = busy;
  byId("ideas").hidden = true;
  byId("follow-up").hidden = conversation.length === 0;
  if (hadFocus) byId(busy ? "stop" : "cook").focus({ preventScroll: !busy });
}

function tell(status, trouble = null) {
  byId("status").textContent = status;
  say(byId("trouble"), trouble);
}

function present({ request, earlier }, recipe, marks) {
  conversation = [...earlier, request];
  card.show(recipe);
  showMarks(recipe.id, marks);
  tell(earlier.length ? `With your changes: ${conversation.slice(1).join("; ")}` : "");
  history.replaceState(null, "", `#${recipe.id}`);
  setBusy(false);
  // She may have started typing her next request while this one cooked.
  if (document.activeElement !== box || box.value.trim() === conversation[0]) {
    byId("title").focus({ preventScroll: true });
  }
}

async function ask(order) {
  cooking?.abort();
  const mine = (cooking = new AbortController());
  asked = order;
  conversation = order.earlier;
  dropPendingChips();
  card.hide();
  tell("Warming the pan…");
  setBusy(true);
  const handlers = {
    understood(understood) {
      showChips(byId("chips"), understood);
      card.begin(understood.kind);
    },
    ingredient(line) {
      tell("Gathering the ingredients…");
      card.addIngredient(line);
    },
    title: card.setTitle,
    step(line) {
      tell("Writing it out…");
      card.addStep(line);
    },
    reset: card.reset,
  };
  try {
    present(order, await cook(order, handlers, mine.signal));
    byId("change").value = "";
  } catch (failure) {
    if (cooking !== mine) return;
    card.abandon();
    if (mine.signal.aborted) tell("Stopped before it was finished.");
    else tell("", failure.message);
    setBusy(false);
  }
}

async function openDish(id) {
  cooking?.abort();
  cooking = null;
  try {
    const { request, earlier, understood, recipe, marks } = await readDish(id);
    asked = { request, earlier };
    box.value = earlier[0] ?? request;
    dropPendingChips();
    showChips(byId("chips"), understood);
    present(asked, recipe, marks);
  } catch (failure) {
    card.abandon();
    tell("", failure.message);
    if (asked) setBusy(false);
  }
}

byId("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) ask({ request: box.value.trim(), earlier: [] });
});
box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    byId("ask").requestSubmit();
  }
});
byId("follow-up").addEventListener("submit", (event) => {
  event.preventDefault();
  const change = byId("change").value.trim();
  if (change) ask({ request: change, earlier: conversation });
});
byId("again").addEventListener("click", () => ask(asked));
byId("stop").addEventListener("click", () => cooking?.abort());
for (const idea of byId("ideas").querySelectorAll("button")) {
  idea.addEventListener("click", () => {
    box.value = idea.textContent;
    byId("ask").requestSubmit();
  });
}

setUpShelf(openDish);
setUpRules(refreshChips);
if (location.hash.length > 1) openDish(location.hash.slice(1));
else refreshChips();
