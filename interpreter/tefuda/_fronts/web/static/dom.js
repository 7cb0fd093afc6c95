// Builds elements. Strings only ever become text nodes, so nothing in a game file can become markup.

export const byId = (id) => document.getElementById(id);

const listening = new WeakMap(); // the names of each element's handlers

/** `tag` may carry classes, as in "div.zone.pile". Children may be nested lists, or falsy. */
export function make(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  listening.set(element, Object.keys(attributes).filter((key) => key.startsWith("on")));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element[key] = value;
    else if (key === "is") element.classList.add(...Object.keys(value).filter((each) => value[each]));
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else if (value || value === 0) element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, children);
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? node.dataset?.zone ?? node.classList?.[0]}`;

/** As `fill`, but an element that is drawn again stays, and so keeps its focus and any click that has begun on it. */
export function patch(element, ...children) {
  const spare = [...element.childNodes];
  const wanted = present(children).map((child) => {
    const fresh = child instanceof Node ? child : new Text(child);
    const at = spare.findIndex((old) => identity(old) === identity(fresh));
    return at < 0 ? fresh : renew(spare.splice(at, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, n) => element.childNodes[n] === node || element.insertBefore(node, element.childNodes[n] ?? null));
  return element;
}

function renew(old, fresh) {
  if (old instanceof Text) return Object.assign(old, old.data !== fresh.data && { data: fresh.data });
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The page's security policy refuses a style that is set as an attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const key of [...listening.get(old), ...listening.get(fresh)]) old[key] = fresh[key];
  listening.set(old, listening.get(fresh));
  return patch(old, [...fresh.childNodes]);
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const labelled = (text, ...controls) => make("label.field", {}, make("span", {}, text), controls);

/** `key` tells the button from the others when the page is redrawn. */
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
  toastTimer = setTimeout(() => (element.hidden = true), 4000 + 30 * text.length);
}
