// The form's flow: ask, answer a question, watch the card fill in, stop, try again, follow up.

import { showInAddress } from "./address.js";
import { cook, Question, readDish } from "./api.js";
import * as card from "./card.js";
import { showChips } from "./chips.js";
import { setUpCorrecting, showCorrecting } from "./correction.js";
import { byId, say } from "./dom.js";
import { notEating } from "./eaters.js";
import { showKeeping } from "./keeping.js";
import { showLexiconFaults } from "./lexicon.js";
import { showMarks } from "./marks.js";
import { isFromCollection } from "./origin.js";
import { readPage, showUnchecked } from "./review.js";
import { setUpRules } from "./rules.js";
import { setUpShelf } from "./shelf.js";
import { newestOnly } from "./typing.js";

const box = byId("request");
const answers = [byId("yes"), byId("no")];
const isAnswer = (words) => answers.some((button) => button.value === words);
const reviews = newestOnly();
const openings = newestOnly();

/**
 * The last thing asked: {request, earlier, dishId, own}. A follow-up carries the id of the dish that it changes, and
 * the earlier requests, and so their exclusions.
 */
let asked = null;
/** What led to the recipe on show, which is what a follow-up changes. */
let conversation = [];
/** The finished recipe on show, or set aside while a change to it cooks, and the order that it answers. */
let served = null;
/** Brings that recipe back, while it is set aside. */
let bringBack = null;
/** Whether she stopped the last order and has her recipe back, whose chips are then the ones to show. */
let isWithdrawn = false;
let cooking = null;

/** Brings the chips, and the flags on the card, up to date with her rules and her words. */
async function refresh() {
  // Lines that are still arriving keep the chips that they are guarded by, and are reviewed when they end.
  if (cooking) return;
  const words = box.value.trim();
  const order = isWithdrawn ? served.order : asked;
  const typed = order && words === (order.earlier[0] ?? order.request) ? null : words;
  await reviews.run(() => readPage(card.linesOnShow(), order, typed), (draw) => draw(), showUnchecked);
}

function setBusy(busy) {
  const hadFocus = [byId("cook"), byId("stop"), byId("again"), byId("own"), byId("change"), ...answers].includes(document.activeElement);
  byId("cook").hidden = busy;
  byId("stop").hidden = !busy;
  byId("next").hidden = busy;
  byId("ideas").hidden = true;
  byId("follow-up").hidden = conversation.length === 0;
  // The same request would find the same recipe again.
  byId("again").hidden = asked === served?.order && isFromCollection(served.recipe);
  if (hadFocus) byId(busy ? "stop" : "cook").focus({ preventScroll: !busy });
}

function tell(status, trouble = null) {
  byId("status").textContent = status;
  say(byId("trouble"), trouble);
  byId("question").hidden = true;
}

function showTrouble(message) {
  tell("", message);
  byId("trouble").scrollIntoView({ block: "nearest" });
}

function putQuestion(text) {
  tell("");
  byId("question-text").textContent = text;
  byId("question").hidden = false;
  byId("next").hidden = true;
  // Moving the focus closes a phone's keyboard. It goes to neither button, so a second Enter answers nothing.
  byId("question").focus({ preventScroll: true });
  byId("question").scrollIntoView({ block: "nearest" });
}

function present(order, recipe, marks, keepsScale = false) {
  const before = order.dishId && served?.recipe;
  const linesOf = ({ title, ingredients, steps, servings }) => JSON.stringify([title, ingredients, steps, servings]);
  conversation = [...order.earlier, order.request];
  served = { order, recipe };
  bringBack = null;
  isWithdrawn = false;
  card.show(recipe, keepsScale);
  showMarks(recipe.id, marks);
  showKeeping(recipe);
  showCorrecting(recipe, marks);
  tell(before && !recipe.notice && linesOf(before) === linesOf(recipe) ? "Nothing was changed." : "");
  showInAddress(recipe.id);
  setBusy(false);
  // She may have started typing her next request while this one cooked.
  if (document.activeElement !== box || box.value.trim() === conversation[0]) {
    byId("title").focus({ preventScroll: true });
  }
}

/** Puts back the recipe that a follow-up or another try was to replace, or else dims what had arrived. */
function giveUp() {
  if (!bringBack) return card.abandon();
  bringBack();
  bringBack = null;
  conversation = isAnswer(asked.request) ? conversation : [...served.order.earlier, served.order.request];
}

/** A new request clears the card. Any other only sets her recipe aside, in case nothing comes of it. */
async function ask(order, isNew = false) {
  cooking?.abort();
  if (isNew) served = bringBack = null;
  else if (card.isReady()) bringBack = card.remember();
  const mine = (cooking = new AbortController());
  asked = order;
  isWithdrawn = false;
  // Her answer stands even if no recipe comes of it.
  conversation = isAnswer(order.request) ? [...order.earlier, order.request] : order.earlier;
  reviews.drop();
  openings.drop();
  card.hide();
  tell("Warming the pan…");
  setBusy(true);
  let keepsScale = false;
  const handlers = {
    understood(understood) {
      showChips(byId("chips"), understood);
      card.begin(understood.kind);
      // A change such as "less spicy" keeps the number of people that she had set on the card.
      keepsScale = Boolean(order.dishId) && !understood.servings;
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
    const recipe = await cook({ ...order, notEating: notEating() }, handlers, mine.signal);
    if (cooking !== mine) return;
    present(order, recipe, undefined, keepsScale);
    byId("change").value = "";
  } catch (failure) {
    if (cooking !== mine) return;
    giveUp();
    setBusy(false);
    isWithdrawn = mine.signal.aborted && card.isReady();
    if (mine.signal.aborted) tell(isWithdrawn ? "Stopped. Your recipe is as it was." : "Stopped before it was finished.");
    else if (failure instanceof Question) putQuestion(failure.message);
    else showTrouble(failure.message);
    // Somebody whom she unticked may have been renamed or removed on another device.
    if (notEating().length) reloadRules();
  }
  cooking = null;
  refresh();
}

/** A kept recipe is reviewed before it is shown, so that she never sees it without its flags. */
async function fetchDish(id) {
  const { request, earlier, understood, recipe, marks } = await readDish(id);
  const { kind, title, ingredients, steps, recipeId } = recipe;
  const order = { request, earlier };
  const draw = await readPage({ kind, title, ingredients, steps, recipeId }, order, null).catch(() => () => {
    showChips(byId("chips"), understood);
    showUnchecked();
  });
  return { order, recipe, marks, draw };
}

function openDish(id) {
  cooking?.abort();
  cooking = null;
  giveUp();
  openings.run(
    () => fetchDish(id),
    ({ order, recipe, marks, draw }) => {
      reviews.drop();
      asked = order;
      box.value = order.earlier[0] ?? order.request;
      present(order, recipe, marks);
      draw();
    },
    (failure) => {
      showTrouble(failure.message);
      if (asked) setBusy(false);
      refresh();
    },
  );
}

box.addEventListener("input", () => reviews.afterPause(refresh));
byId("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) ask({ request: box.value.trim(), earlier: [] }, true);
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
  if (change) ask({ request: change, earlier: conversation, dishId: served?.recipe.id });
});
for (const button of answers) {
  button.addEventListener("click", () => ask({ ...asked, request: button.value, earlier: [...asked.earlier, asked.request] }));
}
byId("again").addEventListener("click", () => ask(asked));
byId("own").addEventListener("click", () => ask({ request: served.order.request, earlier: served.order.earlier, own: true }));
byId("stop").addEventListener("click", () => cooking?.abort());
for (const idea of byId("ideas").querySelectorAll("button")) {
  idea.addEventListener("click", () => {
    box.value = idea.textContent;
    byId("ask").requestSubmit();
  });
}

setUpShelf(openDish, showTrouble);
setUpCorrecting(openDish);
const reloadRules = setUpRules(async () => {
  await refresh();
  if (!byId("warning").hidden) byId("warning").scrollIntoView({ block: "nearest" });
});
// The rules and the lexicon files may have been changed elsewhere while this page was out of sight.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  reloadRules();
  showLexiconFaults();
  refresh();
});
reloadRules();
showLexiconFaults();
if (location.hash.length > 1) openDish(location.hash.slice(1));
else refresh();
