/** Lists that change in place, so that a tap, the focus and the scroll outlast each redraw. */

type Row<T> = { node: Element; update: (item: T) => void };

/** @returns draws these items in `parent`. Those that stay must keep their order. */
export function rowsIn<T>(parent: Element, keyOf: (item: T) => unknown, make: () => Row<T>) {
  const rows = new Map<unknown, Row<T>>();
  return (items: T[]) => {
    const wanted = new Set(items.map(keyOf));
    for (const [key, { node }] of rows) {
      if (wanted.has(key)) continue;
      node.remove();
      rows.delete(key);
    }
    for (const [place, item] of items.entries()) {
      const row = rows.get(keyOf(item)) ?? make();
      rows.set(keyOf(item), row);
      row.update(item);
      if (!row.node.parentNode) parent.insertBefore(row.node, parent.children[place] ?? null);
    }
  };
}

/** @returns calls `draw` only when the subject differs from the last */
export function onChange() {
  let last = "";
  return (subject: unknown, draw: () => unknown) => {
    const now = JSON.stringify(subject);
    if (now !== last) draw();
    last = now;
  };
}
