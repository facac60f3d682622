// What the pages need beyond htmx. Nothing here writes markup: text from the server is set as text.

// A refresh brings the server's news, and leaves alone what the operator has opened, ticked or typed.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => {
  const isEdited = element.matches("input:not([type=hidden]), textarea, select, option");
  return name !== "open" && !(isEdited && ["value", "checked", "selected"].includes(name));
};

// A form is sent once. The server also knows a repeat when it meets one.
const sent = new Set();
addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || event.defaultPrevented) return;
  if (sent.has(form)) event.preventDefault();
  sent.add(form);
  form.ariaBusy = "true";
  // The operator may stop the page from loading, and must then be able to try again.
  setTimeout(() => release(form), 10_000);
});
addEventListener("pageshow", () => sent.forEach(release));

function release(form) {
  sent.delete(form);
  form.ariaBusy = null;
}

addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRF-Token"] = document.querySelector("input[name=csrf]").value;
});

addEventListener("htmx:xhr:progress", (event) => {
  const bar = event.target.querySelector("progress.htmx-indicator");
  if (bar && event.detail.total) bar.value = event.detail.loaded / event.detail.total;
});

// A form says why it failed in its own place, and a refresh at the top of the page.
addEventListener("htmx:afterRequest", (event) => {
  const { successful, xhr } = event.detail;
  const own = event.target.querySelector("output.problem");
  const place = own ?? document.getElementById("stale");
  place.textContent = successful ? "" : (own ? "" : "This page may be out of date. ") + reasonIn(xhr.responseText);
});

function reasonIn(page) {
  const alert = new DOMParser().parseFromString(page, "text/html").querySelector("[role=alert]");
  return alert?.textContent ?? "The console is not answering.";
}
