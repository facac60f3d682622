// "My rules": the standing preferences that the gateway adds to each of her requests.

import { openDialog } from "./address.js";
import { previewRules, readRules, saveRules } from "./api.js";
import { chip } from "./chips.js";
import { byId, element, say } from "./dom.js";
import { newestOnly } from "./typing.js";

const LIST = new Intl.ListFormat("en");

const dialog = byId("rules");
const box = byId("rules-text");
const loads = newestOnly();
const previews = newestOnly();

/** The rules as the kitchen last gave them: {text, parts}. */
let saved = { text: "", parts: [] };

const isChanged = () => box.value.trim() !== saved.text.trim().replace(/\r\n?/g, "\n");

/** The parts that cannot be enforced, in a phrase; empty when there are none. */
const unenforced = (parts) => LIST.format(parts.filter((part) => !part.readAs.length).map((part) => `“${part.text}”`));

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

function showParts({ parts }) {
  const named = unenforced(parts);
  byId("rules-parts").replaceChildren(...parts.map(partRow));
  say(byId("rules-unenforced"), named && `I cannot enforce ${named}. Put it another way, or check each recipe yourself.`);
  say(byId("rules-trouble"), null);
}

/** A reading of other words than those in the box would mislead her, so it goes. */
function showNoParts(failure) {
  showParts({ parts: [] });
  say(byId("rules-trouble"), failure.message);
}

/** The chips of a request show her rules too, so what they lack is said beside them. */
function remind() {
  const named = unenforced(saved.parts);
  const sentences = [
    named && `In My rules, I cannot enforce ${named}.`,
    isChanged() && "Your changes to My rules are not saved.",
  ];
  say(byId("rules-reminder"), sentences.filter(Boolean).join(" "));
}

function showState(otherwise = "") {
  byId("rules-state").textContent = isChanged() ? "Not saved yet." : otherwise;
}

function setLocked(locked) {
  box.disabled = locked;
  byId("save-rules").disabled = locked;
}

const preview = () => previews.run(() => previewRules(box.value), showParts, showNoParts);

function showLoaded(rules) {
  const hasDraft = isChanged();
  saved = rules;
  if (hasDraft) {
    preview();
  } else {
    previews.drop();
    box.value = rules.text;
    showParts(rules);
  }
  setLocked(false);
  byId("reload-rules").hidden = true;
  showState();
  remind();
}

function showNotLoaded(failure) {
  previews.drop();
  setLocked(true);
  showNoParts({ message: `I could not load your rules. ${failure.message}` });
  byId("reload-rules").hidden = false;
}

const load = () => loads.run(readRules, showLoaded, showNotLoaded);

async function save(onSaved) {
  const text = box.value;
  loads.drop();
  byId("save-rules").disabled = true;
  try {
    saved = await saveRules(text);
    loads.drop();
    if (box.value === text) {
      previews.drop();
      box.value = saved.text;
      showParts(saved);
      // She has to see what will not be enforced before she can leave with the rules in mind.
      if (unenforced(saved.parts)) byId("rules-unenforced").scrollIntoView({ block: "nearest" });
      else dialog.close();
    }
    showState("Saved.");
    remind();
    onSaved();
  } catch (failure) {
    previews.drop();
    say(byId("rules-trouble"), `Your rules were not saved. ${failure.message}`);
    byId("rules-trouble").scrollIntoView({ block: "nearest" });
  }
  setLocked(false);
}

/** Returns a function that fetches the saved rules afresh. */
export function setUpRules(onSaved) {
  byId("open-rules").addEventListener("click", () => {
    // Until the rules have come, the box does not hold them, and saving it would wipe them out.
    setLocked(true);
    openDialog(dialog);
    load();
  });
  byId("reload-rules").addEventListener("click", load);
  box.addEventListener("input", () => {
    showState();
    previews.afterPause(preview);
  });
  dialog.addEventListener("close", remind);
  byId("rules-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!byId("save-rules").disabled) save(onSaved);
  });
  return load;
}
