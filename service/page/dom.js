// Describing elements, and bringing the document in line with a description. Text only ever
// becomes text nodes, so a name cannot become markup.

const HTML = "http://www.w3.org/1999/xhtml";
const SVG = "http://www.w3.org/2000/svg";

const describing =
  (namespace) =>
  (tag, attributes = {}, ...children) => ({ namespace, tag, attributes, children });

export const h = describing(HTML);
export const svg = describing(SVG);

const drawnAs = new WeakMap();

/** A child is known by its `key`, its `id` or its place. One that is false still holds a place. */
function* keyed(children, path = "") {
  for (const [index, child] of children.entries()) {
    if (Array.isArray(child)) yield* keyed(child, `${path}${index}.`);
    else if (child?.tag) {
      const { key, id } = child.attributes;
      yield [`${child.tag} ${key ?? id ?? path + index}`, child];
    } else if (child || child === 0) yield [`#text ${path}${index}`, String(child)];
  }
}

/** The one listener. What a handler returns is dropped, so it cannot cancel a key by chance. */
function handle(event) {
  const handler = drawnAs.get(event.currentTarget).attributes[`on${event.type}`];
  if (handler) handler(event);
}

function update(element, { attributes, children }, before = {}) {
  render(element, children);
  for (const name of new Set([...Object.keys(before), ...Object.keys(attributes)])) {
    const value = attributes[name];
    if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    else if (name === "value" || name === "checked") {
      if (element[name] !== value) element[name] = value;
    } else if (name === "key" || value === before[name]) continue;
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}

/** Changes only what differs, so that a finger, a caret or an open list is not disturbed. */
export function render(parent, ...children) {
  const wanted = new Map(keyed(children));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawnAs.get(node)?.key;
    if (wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node =
      kept.get(key) ??
      (child.tag ? document.createElementNS(child.namespace, child.tag) : new Text());
    if (child.tag) update(node, child, drawnAs.get(node)?.attributes);
    else if (node.data !== child) node.data = child;
    drawnAs.set(node, { key, attributes: child.attributes });
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}
