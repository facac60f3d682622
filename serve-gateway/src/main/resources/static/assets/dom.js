// Text reaches the page through these helpers as text nodes only, so nothing a model writes can become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Shows a message in a notice, or hides the notice when there is none. */
export function say(notice, message) {
  notice.textContent = message ?? "";
  notice.hidden = !message;
}
