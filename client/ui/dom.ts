/** Building nodes. Strings become text nodes, so nobody's text is ever read as markup. */

export type Child = Node | string | null | undefined | false;

export type Attributes = Record<
  string,
  string | number | boolean | null | undefined | ((event: any) => unknown)
>;

/**
 * `onclick` adds a listener, `--x` sets a CSS variable, and anything else is an attribute, which
 * null, undefined and false remove. ARIA states want the strings "true" and "false".
 */
export function set<E extends HTMLElement | SVGElement>(node: E, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value == null || value === false) node.removeAttribute(name);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}

/** Replaces a node's children, leaving out the empty ones. */
export function fill<E extends Element>(node: E, ...children: (Child | Child[])[]) {
  node.replaceChildren(...children.flat().filter((child) => child != null && child !== false));
  return node;
}

export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(node, attributes), ...children);
}

/** Sets text only when it differs, so that a live region does not repeat itself. */
export function write(node: Element, text: string) {
  if (node.textContent !== text) node.textContent = text;
}

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
