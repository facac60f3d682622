// What the cookbook tells her of a thing that she has done, or that has failed.

import { byId, say } from "../dom.js";

let waiting = null;

export function tell(status, trouble = null) {
  say(byId("status"), status);
  say(byId("trouble"), trouble);
}

export const showTrouble = (failure) => tell(null, failure.message);

/** Goes to another page, and says this there. */
export function goTo(page, status) {
  waiting = status;
  location.hash = page;
}

export function showWaitingNews() {
  tell(waiting);
  waiting = null;
}

/** A listener that does one thing at a time, so that a second tap adds nothing twice, and that shows a failure. */
export function acting(act) {
  let isBusy = false;
  return async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await act(event).catch(showTrouble);
    isBusy = false;
  };
}
