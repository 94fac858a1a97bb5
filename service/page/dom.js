// Building elements. Text only ever becomes text nodes, so a name cannot become markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const h = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (id, label, onclick, attributes = {}) =>
  h("button", { id, type: "button", onclick, ...attributes }, label);

export const removeButton = (id, label, onclick) =>
  button(id, "×", onclick, { class: "remove", "aria-label": label });

/** Takes the focus when a screen is shown, by `focusOn("title")`. */
export const screenTitle = (text) => h("h1", { id: "title", tabindex: -1 }, text);

/** A checkbox or a radio button, by its attributes. */
export const option = (input, label) => h("label", { class: "option" }, h("input", input), label);

export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

export function textField(id, label, value, changed, attributes = {}) {
  const oninput = (event) => changed(event.target.value);
  return field(label, h("input", { id, value, oninput, autocomplete: "off", ...attributes }));
}

/** Replaces what a container holds, and keeps the focus and the caret where they were. */
export function redraw(container, ...children) {
  const { id, selectionStart, selectionEnd } = document.activeElement ?? {};
  container.replaceChildren(...present(children));
  const focused = id && document.getElementById(id);
  if (focused && container.contains(focused)) {
    focused.focus({ preventScroll: true });
    if (selectionStart != null) focused.setSelectionRange(selectionStart, selectionEnd);
  }
}

export const focusOn = (id) => document.getElementById(id)?.focus();

/** Tells a screen reader, without moving the focus. */
export function announce(text) {
  document.getElementById("spoken").textContent = text;
}
