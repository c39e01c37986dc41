// Views describe elements with `h`, and `draw` changes only what differs, so focus, scrolling and typing survive.
// A string always becomes a text node: nothing here can turn data into markup.

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked", "selectedIndex"];
const NOT_ATTRIBUTES = new Set(["key", "vars", "class", "mounted", "drawn", ...LIVE]);
const BACKGROUND_PAINT_MS = 250;
const descriptions = new WeakMap();
let paint = () => {};
let scheduled = false;

/**
 * `h("p.note", {title: "…"}, "text", child)`. Beside attributes and `on…` handlers, props may hold a `key`, `vars`
 * (CSS variables), `class` (names and whether each is on), and the hooks `mounted` and `drawn`.
 */
export function h(selector, ...children) {
  const props = children[0]?.constructor === Object && !children[0].selector ? children.shift() : {};
  return { selector, props, children };
}

export function paintWith(painter) {
  paint = painter;
}

/** Every handler is followed by this. Call it after any other change. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  const now = () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    scheduled = false;
    paint();
  };
  // A tab in the background gets no frames, and its title must still say whose move it is.
  const [frame, timer] = [requestAnimationFrame(now), setTimeout(now, BACKGROUND_PAINT_MS)];
}

export function draw(parent, children) {
  const hooks = [];
  patchChildren(parent, [children], hooks);
  for (const hook of hooks) hook();
}

function patchChildren(parent, children, hooks) {
  const wanted = keyed(children);
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = descriptions.get(node)?.key;
    if (wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let place = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(parent, child);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
    const before = descriptions.get(node)?.child;
    descriptions.set(node, { key, child });
    if (child === before) continue;
    if (child.selector) patch(node, before?.props, child, hooks);
    else node.data = child;
  }
}

function keyed(children) {
  const wanted = new Map();
  const counts = new Map();
  for (const child of children.flat(Infinity)) {
    if (child == null || child === false || child === "") continue;
    const kind = `${child.selector ?? ""} ${child.props?.key ?? ""}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    wanted.set(`${kind} ${counts.get(kind)}`, child);
  }
  return wanted;
}

function create(parent, { selector }) {
  if (!selector) return document.createTextNode("");
  const [tag] = selector.split(".");
  return tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

function patch(element, before, { selector, props, children }, hooks) {
  const switchedOn = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  setAttribute(element, "class", [...selector.split(".").slice(1), ...switchedOn].join(" ") || null);
  for (const name of Object.keys({ ...before, ...props })) {
    if (name.startsWith("on")) element[name] = props[name] ? redrawing(props[name]) : null;
    else if (!NOT_ATTRIBUTES.has(name) && props[name] !== before?.[name]) setAttribute(element, name, props[name]);
  }
  for (const name of Object.keys({ ...before?.vars, ...props.vars })) {
    if (props.vars?.[name] !== before?.vars?.[name]) element.style.setProperty(`--${name}`, props.vars?.[name] ?? "");
  }
  patchChildren(element, children, hooks);
  for (const name of LIVE) {
    if (name in props && String(element[name]) !== String(props[name])) element[name] = props[name];
  }
  if (!before && props.mounted) hooks.push(() => props.mounted(element));
  if (props.drawn) hooks.push(() => props.drawn(element));
}

function setAttribute(element, name, value) {
  const spelled = name.startsWith("aria-");
  if (value == null || (value === false && !spelled)) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value === true && !spelled ? "" : value);
}

const redrawing = (handler) => (event) => {
  Promise.resolve(handler(event)).finally(redraw);
  redraw();
};
