// Builds elements. Strings only ever become text nodes, so nothing in a game file can become markup.

export const byId = (id) => document.getElementById(id);

/** `tag` may carry classes, as in "div.zone.pile". Children may be nested lists, or falsy. */
export function make(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element[key] = value;
    else if (key === "is") element.classList.add(...Object.keys(value).filter((each) => value[each]));
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else if (value || value === 0) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** `key` lets the focus find the button again after the page is redrawn. */
export function button(key, label, onclick, attributes = {}) {
  return make("button.button", { type: "button", "data-key": key, onclick, ...attributes }, label);
}

export function select(name, choices, chosen, attributes = {}) {
  const options = choices.map(([value, label]) =>
    make("option", { value: String(value), selected: String(value) === String(chosen) }, label),
  );
  return make("select", { name, ...attributes }, options);
}

export function showDialog(title, closeLabel, ...content) {
  const dialog = byId("dialog");
  const close = button("close", "✕", () => dialog.close(), { "aria-label": closeLabel });
  fill(dialog, make("div.sheet", {}, make("header", {}, make("h2", {}, title), close), content));
  dialog.setAttribute("aria-label", title);
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
  if (!dialog.open) dialog.showModal();
}

let toastTimer;

export function toast(text) {
  const element = fill(byId("toast"), text);
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), 4000);
}
