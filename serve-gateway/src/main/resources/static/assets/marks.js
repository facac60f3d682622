// Her marks on the recipe that is on show: favourite, thumbs and a note.

import { exportAddress, markDish } from "./api.js";
import { byId, say } from "./dom.js";

const UNMARKED = { favourite: false, liked: null, note: "" };

let dishId = null;
let marks = UNMARKED;
// Each save holds all the marks, so saves go one at a time, each built on the last.
let saving = Promise.resolve();

export function showMarks(id, saved = UNMARKED) {
  dishId = id;
  marks = saved;
  byId("export").href = exportAddress(id);
  byId("note").value = marks.note;
  draw();
}

function draw() {
  byId("favourite").ariaPressed = String(marks.favourite);
  byId("liked").ariaPressed = String(marks.liked === true);
  byId("disliked").ariaPressed = String(marks.liked === false);
  byId("note-form").hidden = marks.liked === null && !marks.note;
}

function save(change, confirmation = "") {
  const id = dishId;
  saving = saving.then(async () => {
    if (id !== dishId) return;
    try {
      const saved = await markDish(id, { ...marks, ...change() });
      if (id !== dishId) return;
      marks = saved;
      byId("status").textContent = confirmation;
      draw();
    } catch (failure) {
      say(byId("trouble"), failure.message);
    }
  });
}

const thumb = (liked) => () => save(() => ({ liked: marks.liked === liked ? null : liked }));

byId("favourite").addEventListener("click", () => save(() => ({ favourite: !marks.favourite })));
byId("liked").addEventListener("click", thumb(true));
byId("disliked").addEventListener("click", thumb(false));
byId("note-form").addEventListener("submit", (event) => {
  event.preventDefault();
  save(() => ({ note: byId("note").value }), "Note saved.");
});
