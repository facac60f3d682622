// Her marks on the recipe that is on show: favourite, thumbs and a note.

import { Conflict, markDish, readDish } from "./api.js";
import { byId, say } from "./dom.js";

const UNMARKED = { favourite: false, liked: null, note: "" };

const box = byId("note");
let dishId = null;
let marks = UNMARKED;
/** The saved note that the words in the box would replace. */
let seenNote = "";
// A tap turns a mark on or off, so each waits for the outcome of the last.
let saving = Promise.resolve();

export function showMarks(id, saved = UNMARKED) {
  dishId = id;
  box.value = seenNote = saved.note;
  draw(saved);
  tell("");
}

function draw(saved) {
  marks = saved;
  // Another device's note is shown, unless she is in the middle of her own.
  if ([seenNote, marks.note].includes(box.value.trim())) box.value = seenNote = marks.note;
  byId("favourite").ariaPressed = String(marks.favourite);
  byId("liked").ariaPressed = String(marks.liked === true);
  byId("disliked").ariaPressed = String(marks.liked === false);
  byId("note-form").hidden = marks.liked === null && !box.value;
}

function tell(status, trouble = null) {
  byId("marks-status").textContent = status;
  say(byId("marks-trouble"), trouble);
  if (status || trouble) byId(trouble ? "marks-trouble" : "marks-status").scrollIntoView({ block: "nearest" });
}

function save(mark, body, confirmation = "") {
  const id = dishId;
  saving = saving.then(async () => {
    if (id !== dishId) return;
    const sent = body();
    try {
      const saved = await markDish(id, mark, sent);
      if (id !== dishId) return;
      if (mark === "note") seenNote = saved.note;
      draw(saved);
      tell(confirmation);
    } catch (failure) {
      const newer = failure instanceof Conflict ? await readDish(id).catch(() => null) : null;
      if (id !== dishId) return;
      if (newer) seenNote = newer.marks.note;
      tell("", `That was not saved. ${failure.message}`);
    }
  });
}

const thumb = (liked) => () => save("thumb", () => ({ liked: marks.liked === liked ? null : liked }));

byId("favourite").addEventListener("click", () => save("favourite", () => ({ favourite: !marks.favourite })));
byId("liked").addEventListener("click", thumb(true));
byId("disliked").addEventListener("click", thumb(false));
box.addEventListener("input", () => tell(""));
byId("note-form").addEventListener("submit", (event) => {
  event.preventDefault();
  save("note", () => ({ note: box.value, replaces: seenNote }), "Note saved.");
});
