// What does not fit on the page now, in words. It knows nothing of any page's parts, so it finds the kind.
() => {
  const SMALLEST_PX = 11;
  const SLACK_PX = 1.5;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const page = document.documentElement;
  const found = new Set();

  const style = (node) => getComputedStyle(node);
  const around = (node) =>
    node ? [node, ...(node === root ? [] : around(node.parentElement))] : [];
  const isShown = (node) =>
    node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !around(node).some((each) => style(each).clipPath === "inset(50%)");
  const named = (node) => {
    const text = (node.ariaLabel ?? node.textContent).trim().slice(0, 30);
    return `${[node.localName, ...node.classList].join(".")} “${text}”`;
  };
  const overlap = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const sticksOut = (box, frame, from, to) =>
    Math.max(frame[from] - box[from], box[to] - frame[to]) > SLACK_PX;
  const AXES = [
    ["overflowX", "left", "right"],
    ["overflowY", "top", "bottom"],
  ];

  /** The part of a box that is in sight. What is hidden for good, and not by scrolling, is a fault. */
  function inSight(node, whole, parents) {
    const box = { ...whole };
    for (const [overflow, from, to] of AXES) {
      let excused = false;
      for (const parent of parents) {
        const rule = style(parent);
        if (rule[overflow] === "visible" || rule.display === "inline") continue;
        const frame = parent.getBoundingClientRect();
        excused ||= /auto|scroll/.test(rule[overflow]) && parent !== document.body;
        // A person's long name may end in an ellipsis, and so may a summary that opens on a tap.
        excused ||= parent.localName === "bdi" || rule.webkitLineClamp !== "none";
        if (!excused && sticksOut(box, frame, from, to)) found.add(`${named(node)} is cut`);
        box[from] = Math.max(box[from], frame[from]);
        box[to] = Math.min(box[to], frame[to]);
      }
    }
    if (box.right <= box.left || box.bottom <= box.top) return null;
    const sheet = {
      left: 0,
      right: innerWidth,
      top: -scrollY,
      bottom: page.scrollHeight - scrollY,
    };
    if (AXES.some(([, from, to]) => sticksOut(box, sheet, from, to)))
      found.add(`${named(node)} is off the screen`);
    return box;
  }

  /** Each line of text, as tall as its capitals. */
  function linesOf(text) {
    const node = text.parentElement;
    const matrix = node.getScreenCTM?.();
    const size = parseFloat(style(node).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < SMALLEST_PX - 0.05) found.add(`${named(node)} is ${size.toFixed(1)} px`);
    if (node.localName === "textPath") return []; // a curve's box is mostly empty
    const range = new Range();
    range.selectNode(text);
    return [...range.getClientRects()].flatMap(({ left, right, top, height }) => {
      const middle = top + height / 2;
      const line = { left, right, top: middle - size * 0.36, bottom: middle + size * 0.36 };
      const box = inSight(node, line, around(node));
      return box ? [{ node, box }] : [];
    });
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.data.trim() && isShown(text.parentElement)) lines.push(...linesOf(text));
  }
  const boxes = (selector) =>
    [...root.querySelectorAll(selector)].filter(isShown).flatMap((node) => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      const box = inSight(node, { left, right, top, bottom }, around(node).slice(1));
      return box ? [{ node, box }] : [];
    });
  const faces = boxes("[data-card]");
  const controls = boxes("button:not(.cover), a.button, input, select, summary");
  const isFramed = (node) =>
    node instanceof HTMLElement &&
    !/inline$|contents/.test(style(node).display) &&
    (style(node).backgroundColor !== "rgba(0, 0, 0, 0)" || node.matches("button, th, td"));
  // What sticks to the screen is meant to have the page pass under it.
  const layer = (node) => around(node).find((each) => /fixed|sticky/.test(style(each).position));
  const apart = (one, other) => one.contains(other) || layer(one) !== layer(other);

  lines.forEach(({ node, box }, index) => {
    const frame = around(node).find(isFramed);
    const floats = around(node).find(
      (each) => each === frame || style(each).position === "absolute",
    );
    if (frame && floats === frame && sticksOut(box, frame.getBoundingClientRect(), "left", "right"))
      found.add(`${named(node)} spills out of ${named(frame)}`);
    for (const other of [...lines.slice(0, index), ...faces, ...controls]) {
      if (overlap(box, other.box) > SLACK_PX && !apart(other.node, node))
        found.add(`${named(node)} is over ${named(other.node)}`);
    }
  });
  for (const { node, box } of controls) {
    const top = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    if (top && !node.closest("[inert]") && !apart(node, top) && !top.matches(".cover, label"))
      found.add(`${named(node)} is under ${named(top)}`);
  }
  if (page.scrollWidth > innerWidth) found.add("the page scrolls across");
  return [...found];
};
