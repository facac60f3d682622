// "My recipes": her history and her favourites.

import { forgetDish, listDishes } from "./api.js";
import { byId, element } from "./dom.js";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

export function setUpShelf(openDish) {
  const dialog = byId("shelf");
  let page = 0;
  let latest = 0;

  async function load(wantedPage) {
    const mine = ++latest;
    const favourites = byId("shelf-filter").querySelector(":checked").value === "favourites";
    const { dishes, more } = await listDishes(favourites, wantedPage);
    if (mine !== latest) return;
    page = wantedPage;
    if (page === 0) byId("dishes").replaceChildren();
    byId("dishes").append(...dishes.map(row));
    byId("older").hidden = !more;
    const nothing = favourites ? "Tap Favourite on a recipe to keep it here." : "What you cook will be kept here.";
    byId("shelf-message").textContent = byId("dishes").children.length ? "" : nothing;
  }

  function report(failure) {
    byId("shelf-message").textContent = failure.message;
  }

  function row(dish) {
    const heart = dish.favourite ? [element("i", { className: "icon heart", role: "img", ariaLabel: "Favourite" })] : [];
    const open = element(
      "button",
      { className: "open", type: "button" },
      element("strong", {}, ...heart, dish.title),
      element("small", {}, `${DAY.format(new Date(dish.createdAt))} · ${dish.request}`),
    );
    open.addEventListener("click", () => {
      dialog.close();
      openDish(dish.id);
    });
    const remove = element("button", { className: "plain", type: "button", ariaLabel: `Remove ${dish.title}` }, "Remove");
    remove.addEventListener("click", () => {
      if (dish.favourite && !window.confirm(`Remove your favourite "${dish.title}"?`)) return;
      forgetDish(dish.id).then(() => load(0)).catch(report);
    });
    return element("li", {}, open, remove);
  }

  byId("open-shelf").addEventListener("click", () => {
    dialog.showModal();
    load(0).catch(report);
  });
  byId("shelf-filter").addEventListener("change", () => load(0).catch(report));
  byId("older").addEventListener("click", () => load(page + 1).catch(report));
}
