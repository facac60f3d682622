// "My recipes": her history and her favourites.

import { openDialog } from "./address.js";
import { forgetDishes, listDishes } from "./api.js";
import { byId, element } from "./dom.js";
import { newestOnly } from "./typing.js";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

const dialog = byId("shelf");
const loads = newestOnly();
let page = 0;
/** Removing erases her words for good, so it waits until she leaves the list. Till then she can undo it. */
const toRemove = new Set();
let removing = Promise.resolve();

export function setUpShelf(openDish, onTrouble) {
  function load(wantedPage) {
    const favourites = byId("shelf-filter").querySelector(":checked").value === "favourites";
    const search = byId("shelf-search").value.trim();
    const nothing = favourites ? "Tap Favourite on a recipe to keep it here." : "What you cook will be kept here.";
    loads.run(
      () => removing.then(() => listDishes({ favourites, search, page: wantedPage })),
      ({ dishes, more }) => {
        page = wantedPage;
        if (page === 0) byId("dishes").replaceChildren();
        byId("dishes").append(...dishes.map(row));
        byId("older").hidden = !more;
        tell(byId("dishes").children.length ? "" : search ? "No recipe has those words." : nothing);
      },
      (failure) => tell(failure.message),
    );
  }

  function row(dish) {
    const isRemoved = toRemove.has(dish.id);
    const heart = dish.favourite ? [element("i", { className: "icon heart", role: "img", ariaLabel: "Favourite" })] : [];
    const asked = [dish.firstRequest, dish.request].filter(Boolean).join(" → ");
    const open = element(
      "button",
      { className: "open", type: "button", disabled: isRemoved },
      element("strong", {}, ...heart, dish.title),
      element("small", {}, isRemoved ? "Removed" : `${DAY.format(new Date(dish.createdAt))} · ${asked}`),
    );
    open.addEventListener("click", () => {
      dialog.close();
      openDish(dish.id);
    });
    const [word, label] = isRemoved ? ["Undo", "Undo removing"] : ["Remove", "Remove"];
    const toggle = element("button", { className: "plain", type: "button", ariaLabel: `${label} ${dish.title}` }, word);
    const item = element("li", { className: isRemoved ? "removed" : "" }, open, toggle);
    toggle.addEventListener("click", () => {
      if (!toRemove.delete(dish.id)) toRemove.add(dish.id);
      const changed = row(dish);
      item.replaceWith(changed);
      changed.lastChild.focus();
    });
    return item;
  }

  function remove() {
    if (toRemove.size === 0) return;
    removing = forgetDishes([...toRemove]).catch((failure) => onTrouble(`I could not remove all of those. ${failure.message}`));
    toRemove.clear();
    for (const item of byId("dishes").querySelectorAll(".removed")) item.remove();
  }

  byId("open-shelf").addEventListener("click", () => {
    openDialog(dialog);
    load(0);
  });
  byId("shelf-filter").addEventListener("change", () => load(0));
  byId("shelf-search").addEventListener("input", () => loads.afterPause(() => load(0)));
  byId("older").addEventListener("click", () => load(page + 1));
  dialog.addEventListener("close", remove);
  // A phone may end a page that is out of sight without another word.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) remove();
    else if (dialog.open) load(0);
  });
  window.addEventListener("pagehide", remove);
}

function tell(message) {
  byId("shelf-message").textContent = message;
}
