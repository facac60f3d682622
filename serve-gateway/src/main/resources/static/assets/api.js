// Every call that the pages make to the gateway.

const csrfToken = document.querySelector('meta[name="csrf-token"]').content;

/** A failure whose message is fit to show the cook. */
export class Trouble extends Error {}

/** The kitchen will not cook until she has answered this with Yes or No. */
export class Question extends Trouble {}

/** What she meant to replace has been changed elsewhere. */
export class Conflict extends Trouble {}

async function send(method, path, body, signal) {
  const isUpload = body instanceof FormData;
  let response;
  try {
    response = await fetch(path, {
      method,
      signal,
      // A removal is sent as she leaves, and has to outlive the page.
      keepalive: method === "DELETE",
      headers: { ...(isUpload ? {} : { "Content-Type": "application/json" }), "X-CSRF-Token": csrfToken },
      body: body === undefined || isUpload ? body : JSON.stringify(body),
    });
  } catch (failure) {
    if (signal?.aborted) throw failure;
    throw new Trouble("I can't reach the kitchen. Check your connection and try again.");
  }
  if (response.ok) return response;
  if (response.status === 401 || response.status === 403) {
    throw new Trouble("This page has been signed out. Reload it to carry on.");
  }
  const problem = await response.json().catch(() => ({}));
  if (problem.question) throw new Question(problem.question);
  if (response.status === 409) throw new Conflict(problem.detail);
  throw new Trouble(problem.detail ?? "Something went wrong. Please try again.");
}

async function json(method, path, body) {
  return (await send(method, path, body)).json();
}

export const understand = (asked) => json("POST", "/kitchen/understand", asked);
export const review = ({ recipeId, ...card }, asked, typed) => json("POST", "/kitchen/review", { card, recipeId, asked, typed });
export const readLexiconFaults = () => json("GET", "/kitchen/lexicon-faults");
export const readRules = () => json("GET", "/kitchen/rules");
export const previewRules = (text) => json("POST", "/kitchen/rules/preview", { text });
export const saveRules = (text, replaces) => json("PUT", "/kitchen/rules", { text, replaces });
export const savePerson = (id, person) => (id ? json("PUT", `/kitchen/people/${id}`, person) : json("POST", "/kitchen/people", person));
export const removePerson = ({ id, version }) => send("DELETE", `/kitchen/people/${id}?version=${version}`);
export const measure = (card, measures) => json("POST", "/kitchen/measure", { card, ...measures });
export const listDishes = (filter) => json("GET", `/kitchen/dishes?${new URLSearchParams(filter)}`);
export const readDish = (id) => json("GET", `/kitchen/dishes/${encodeURIComponent(id)}`);
export const markDish = (id, mark, body) => json("PUT", `/kitchen/dishes/${id}/${mark}`, body);
export const uncorrectDish = (id) => send("DELETE", `/kitchen/dishes/${id}/correction`);
export const forgetDishes = (ids) => send("DELETE", `/kitchen/dishes/${ids.join(",")}`);
export const exportAddress = (id, measures) => `/kitchen/dishes/${id}/export?${new URLSearchParams(measures)}`;

const COOKBOOK = "/kitchen/cookbook";
const recipeAt = (id) => `${COOKBOOK}/recipes/${encodeURIComponent(id)}`;
export const listRecipes = (search, page) => json("GET", `${COOKBOOK}/recipes?${new URLSearchParams({ search, page })}`);
export const listRemoved = (page) => json("GET", `${COOKBOOK}/removed?page=${page}`);
export const readRecipe = (id) => json("GET", recipeAt(id));
export const serveRecipe = (id) => json("POST", `${recipeAt(id)}/servings`);
export const editRecipe = (id, version, form) => json("PUT", `${recipeAt(id)}?version=${version}`, form);
export const correctTags = (id, version, tags) => json("PUT", `${recipeAt(id)}/tags?version=${version}`, tags);
export const setRemoved = (id, version, removed) => json("PUT", `${recipeAt(id)}/removal?version=${version}`, { removed });
export const addTyped = (form) => json("POST", `${COOKBOOK}/recipes`, form);
export const sortPasted = (text) => json("POST", `${COOKBOOK}/drafts`, { text });
export const addGiven = (given) => json("POST", `${COOKBOOK}/readings`, given);
export const addFiles = (files) => json("POST", `${COOKBOOK}/files`, files);
export const addDish = (id) => json("POST", `${COOKBOOK}/dishes/${id}`);
export const shopFor = (recipes) => json("POST", `${COOKBOOK}/shopping`, { recipes });

/** Asks for a recipe, hands each event to its handler by name, and resolves with the finished recipe. */
export async function cook(order, handlers, signal) {
  const response = await send("POST", "/api/v1/recipes", { ...order, stream: true }, signal);
  try {
    for await (const { name, data } of events(response)) {
      if (name === "done") return data;
      if (name === "error") throw new Trouble(data.detail);
      handlers[name]?.(data);
    }
  } catch (failure) {
    if (failure instanceof Trouble || signal.aborted) throw failure;
  }
  throw new Trouble("The connection dropped before the recipe was finished. Please try again.");
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const blocks = (pending + read.value).split("\n\n");
    pending = blocks.pop();
    for (const block of blocks) {
      const event = /^event: (\w+)\ndata: (.*)$/s.exec(block);
      if (event) yield { name: event[1], data: JSON.parse(event[2]) };
    }
  }
}
