/** Building nodes. Strings become text nodes, so nobody's text is ever read as markup. */

export type Child = Node | string | null | undefined | false;
export type Content = Child | Child[];
type Listener = (event: never) => unknown;
export type Attributes = Record<string, string | number | boolean | null | undefined | Listener>;
/** A tag, with any classes after it as in a style sheet: "p.muted.small". */
type Selector<Tag extends string> = Tag | `${Tag}.${string}`;
type TagOf<S> = S extends `${infer Tag}.${string}` ? Tag : S;
/** The attributes may be left out. */
type Parts = [first?: Attributes | Content, ...rest: Content[]];

/**
 * `onclick` adds a listener, `--x` sets a CSS variable, and anything else is an attribute, which
 * null, undefined and false remove. ARIA states want the strings "true" and "false".
 */
export function set<E extends HTMLElement | SVGElement>(node: E, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value as EventListener);
    else if (value == null || value === false) node.removeAttribute(name);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else change(node, name, value === true ? "" : String(value));
  }
  return node;
}

/** Setting an attribute to what it is would still wake whatever observes it. */
function change(node: Element, name: string, value: string) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Replaces a node's children, leaving out the empty ones. */
export function fill<E extends Element>(node: E, ...children: Content[]) {
  node.replaceChildren(...children.flat().filter((child) => child != null && child !== false));
  return node;
}

function build(namespace: string, selector: string, parts: Parts) {
  const [tag = "", ...classes] = selector.split(".");
  const node = document.createElementNS(namespace, tag) as HTMLElement | SVGElement;
  if (parts[0]?.constructor === Object) set(node, parts.shift() as Attributes);
  if (classes.length) node.classList.add(...classes);
  return fill(node, ...(parts as Content[]));
}

export const h = <S extends Selector<keyof HTMLElementTagNameMap>>(selector: S, ...parts: Parts) =>
  build("http://www.w3.org/1999/xhtml", selector, parts) as HTMLElementTagNameMap[TagOf<S> &
    keyof HTMLElementTagNameMap];

export const svg = <S extends Selector<keyof SVGElementTagNameMap>>(selector: S, ...parts: Parts) =>
  build("http://www.w3.org/2000/svg", selector, parts) as SVGElementTagNameMap[TagOf<S> &
    keyof SVGElementTagNameMap];

/** Sets text only when it differs, so that a live region does not repeat itself. */
export function write(node: Element, text: string) {
  if (node.textContent !== text) node.textContent = text;
}

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
