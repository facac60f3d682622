// The editor of a recipe's words, and that of its tags.

import { addTyped, Conflict, correctTags, editRecipe, readRecipe } from "../api.js";
import { byId, element } from "../dom.js";
import { acting, goTo, tell } from "./news.js";

const editor = byId("editor");
const tags = byId("tags");
/** The recipe as it was when she began; null for a new one. */
let edited = null;
let pasted = null;
let tagged = null;

const boxes = () => Object.fromEntries(new FormData(editor));
/** A phone may end the page while she looks something up, so her words are kept until she saves or cancels. */
const draftKey = (id) => `tadka.draft.${id ?? "new"}`;
const dropDraft = () => sessionStorage.removeItem(draftKey(edited?.recipe.id));
const keepDraft = () => sessionStorage.setItem(draftKey(edited?.recipe.id), JSON.stringify({ edited, form: boxes(), pasted }));

export const startFrom = (form, text) => sessionStorage.setItem(draftKey(null), JSON.stringify({ edited: null, form, pasted: text }));

function fill(form) {
  editor.reset();
  for (const [name, value] of Object.entries(form)) editor.elements[name].value = value;
}

export async function openEditor(id) {
  const draft = JSON.parse(sessionStorage.getItem(draftKey(id)));
  const read = draft ? draft.edited : id && (await readRecipe(id));
  return () => {
    edited = read;
    pasted = draft?.pasted;
    byId("pasted").hidden = !pasted;
    byId("pasted-text").textContent = pasted ?? "";
    fill(draft?.form ?? read?.form ?? {});
    byId("editor-heading").textContent = id ? "Edit the recipe" : "A new recipe";
    byId("leave-editor").href = id ? `#recipe/${id}` : "#add";
    byId("theirs").hidden = true;
    return editor;
  };
}

/** Boxes that only the other device changed take its words. Where both did, she is shown its lines beside her own. */
function joinWith(theirs) {
  const mine = boxes();
  const lines = [];
  for (const [name, text] of Object.entries(theirs.form)) {
    const before = edited.form[name];
    if (text === before || text === mine[name]) continue;
    if (mine[name] === before) mine[name] = text;
    else lines.push(...text.split("\n"));
  }
  edited = theirs;
  fill(mine);
  keepDraft();
  byId("their-lines").replaceChildren(...lines.map((line) => element("li", {}, line)));
  byId("theirs").hidden = lines.length === 0;
  if (theirs.removed) return "It was removed there. Save again to bring it back.";
  return lines.length ? "Its words are below yours. Save again to replace them." : "The boxes now have its changes and yours. Save again.";
}

async function save() {
  if (!edited) {
    const { added, known } = await addTyped(boxes());
    dropDraft();
    return goTo(`recipe/${[...added, ...known][0].id}`, added.length ? "Added." : "Your cookbook has this already.");
  }
  const { id } = edited.recipe;
  try {
    await editRecipe(id, edited.version, boxes());
    dropDraft();
    goTo(`recipe/${id}`, "Saved.");
  } catch (failure) {
    if (!(failure instanceof Conflict)) throw failure;
    tell(null, `Not saved. ${failure.message} ${joinWith(await readRecipe(id))}`);
  }
}

function drawTags(read) {
  tagged = read;
  const { id, title, diet, allergens } = read.recipe;
  byId("tags-heading").textContent = `Tags of ${title}`;
  byId("leave-tags").href = `#recipe/${id}`;
  tags.elements.diet.value = diet;
  for (const tick of tags.elements.allergens) tick.checked = allergens.includes(tick.value);
  return tags;
}

export async function openTags(id) {
  const read = await readRecipe(id);
  return () => drawTags(read);
}

async function saveTags() {
  const { id, diet, allergens } = tagged.recipe;
  const ticked = new FormData(tags);
  const wanted = { diet: ticked.get("diet"), allergens: ticked.getAll("allergens") };
  try {
    await correctTags(id, tagged.version, { seen: { diet, allergens }, wanted });
    goTo(`recipe/${id}`, "Tags saved.");
  } catch (failure) {
    if (!(failure instanceof Conflict)) throw failure;
    drawTags(await readRecipe(id));
    tell(null, `Not saved. ${failure.message} These are its tags now, so please correct them again.`);
  }
}

editor.addEventListener("input", keepDraft);
editor.addEventListener("submit", acting(save));
byId("leave-editor").addEventListener("click", dropDraft);
tags.addEventListener("submit", acting(saveTags));
