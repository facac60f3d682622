// The page's address, which names the recipe on show, and the Back button, which closes an open dialog.

let address = location.href;
/** Whether the browser's history has an entry on top for the open dialog. */
let hasEntry = false;
let isGoingBack = false;

const openOne = () => document.querySelector("dialog[open]");

export function showInAddress(dishId) {
  address = `#${dishId}`;
  if (!isGoingBack) history.replaceState(null, "", address);
}

export function openDialog(dialog) {
  dialog.showModal();
  followDialogs();
}

function followDialogs() {
  if (isGoingBack || hasEntry === Boolean(openOne())) return;
  if (hasEntry) {
    isGoingBack = true;
    history.back();
  } else {
    hasEntry = true;
    history.pushState(null, "");
  }
}

for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", followDialogs);
window.addEventListener("popstate", () => {
  if (!hasEntry) return;
  if (!isGoingBack) openOne()?.close();
  hasEntry = isGoingBack = false;
  // A recipe may have arrived while the dialog was open.
  history.replaceState(null, "", address);
  followDialogs();
});
