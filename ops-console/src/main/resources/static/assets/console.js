// What the pages need beyond htmx.

const parsed = (page) => new DOMParser().parseFromString(page, "text/html");

// A refresh keeps what the operator has opened or ticked. Focus is kept by htmx, and so is a form marked hx-preserve.
let lastNews;
addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id !== "live" || !detail.shouldSwap) return;
  const news = parsed(detail.serverResponse).getElementById("live");
  detail.shouldSwap = news.outerHTML !== lastNews;
  lastNews = news.outerHTML;
  for (const fresh of news.querySelectorAll("details[id], input[type=radio][id]")) {
    const state = fresh.matches("details") ? "open" : "checked";
    fresh.toggleAttribute(state, document.getElementById(fresh.id)?.[state] ?? false);
  }
  detail.serverResponse = news.outerHTML;
});

// A form is sent once. The server also knows a repeat when it meets one.
addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || event.defaultPrevented) return;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  // The operator may stop the page from loading, and must then be able to try again.
  setTimeout(() => (form.ariaBusy = null), 10_000);
});

addEventListener("htmx:configRequest", (event) => {
  if (event.detail.verb !== "post") return;
  event.detail.headers["X-CSRF-Token"] = document.querySelector("input[name=csrf]").value;
  if (!event.target.closest("form").reportValidity()) event.preventDefault();
});

addEventListener("htmx:xhr:progress", ({ target, detail }) => {
  const bar = target.closest("form")?.querySelector("progress");
  if (bar && detail.total) bar.value = detail.loaded / detail.total;
});

// A form says in its own place why it failed, and a refresh says so at the top of the page.
addEventListener("htmx:afterRequest", ({ detail: { successful, xhr, requestConfig } }) => {
  const alert = successful ? null : parsed(xhr.responseText).querySelector("[role=alert]");
  const reason = successful ? "" : (alert?.textContent ?? "The console is not answering.");
  if (requestConfig.verb === "post") {
    requestConfig.elt.closest("form").querySelector("output").textContent = reason;
  } else {
    document.getElementById("stale").textContent = reason && `This page may be out of date. ${reason}`;
  }
});
