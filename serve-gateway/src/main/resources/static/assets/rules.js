// "My rules": the standing preferences that the gateway adds to each of her requests.

import { readRules, saveRules } from "./api.js";
import { showChips } from "./chips.js";
import { byId, say } from "./dom.js";

export function setUpRules(onSaved) {
  const dialog = byId("rules");
  const report = (failure) => say(byId("rules-trouble"), failure.message);

  function draw({ text, understood }) {
    byId("rules-text").value = text;
    showChips(byId("rules-chips"), understood);
    say(byId("rules-trouble"), null);
  }

  byId("open-rules").addEventListener("click", async () => {
    await readRules().then(draw, report);
    dialog.showModal();
  });
  byId("rules-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      draw(await saveRules(byId("rules-text").value));
      dialog.close();
      onSaved();
    } catch (failure) {
      report(failure);
    }
  });
}
