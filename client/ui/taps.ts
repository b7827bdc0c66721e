/**
 * The one guard against taps and keys that were meant for something else. It needs no calling.
 *
 * A control is not ready for a moment after it appears or changes its meaning. Nor is it while a
 * run of taps that began before that goes on over it: of a run, only the first tap was aimed.
 * That wait ends by itself, however often the player taps, so nobody can lock themselves out.
 * Until it is ready it is `aria-disabled`, which dims it, and nothing presses it.
 *
 * A control means what it says, unless `data-meaning` says otherwise. All this goes by time,
 * because a click's `detail` never counts up on an iPhone.
 */

import { recall, remember } from "../platform/storage";

/** Nobody sees a change and answers it sooner. */
const NOTICE_MS = 350;
/** Taps on one spot or key no further apart than this are one run. No control is held for longer. */
const RUN_MS = 800;
const FINGER_PX = 24;
const CONTROLS = "button, a[href], summary, select, input[type=checkbox]";

export type Spot = { x: number; y: number } | { key: string };

type Run = {
  spot: Spot;
  aimedAt: Element | null;
  began: number;
  ends: number;
  taps: number;
};

let shown: Map<Element, { meaning: string; since: number }> = new Map();
let run: Run | null = null;
let timer = 0;

const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

const meaningOf = (control: Element) =>
  control.getAttribute("data-meaning") ??
  `${control.textContent} ${control.getAttribute("aria-label")} ${control.getAttribute("aria-pressed")}`;

/**
 * A key as `aria-keyshortcuts` names it. With Hangul switched on the C key types ㅊ, so its place
 * on the keyboard is used instead.
 */
export const keyOf = ({ key, code = "" }: KeyboardEvent) =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/Key|Digit/, "");

/** The control within reach that has this key as its shortcut. */
export const shortcutFor = (key: string) =>
  [...shown.keys()].find((each) =>
    each.getAttribute("aria-keyshortcuts")?.split(" ").includes(key),
  );

const pressedBy = (key: string) =>
  shortcutFor(key) ?? (["Enter", "Space"].includes(key) ? controlAt(document.activeElement) : null);

/** Notes what is on the page now, and marks what is not ready. */
function survey() {
  const now = performance.now();
  const reachable = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const before = shown;
  shown = new Map();
  for (const control of reachable.querySelectorAll(CONTROLS)) {
    if (control.closest("[hidden], [inert]")) continue;
    const [meaning, known] = [meaningOf(control), before.get(control)];
    shown.set(control, known?.meaning === meaning ? known : { meaning, since: now });
  }

  // All are measured before any is marked, so that the page is laid out once.
  const waits = new Map([...shown].map(([each, { since }]) => [each, readyAt(each, since) - now]));
  for (const control of new Set([...before.keys(), ...shown.keys()])) {
    if ((waits.get(control) ?? 0) > 0) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
  const pending = [...waits.values()].filter((wait) => wait > 0);
  clearTimeout(timer);
  if (pending.length) timer = window.setTimeout(survey, Math.min(...pending));
}

function readyAt(control: Element, since: number) {
  const noticed = since + NOTICE_MS;
  if (!run || run.ends <= performance.now()) return noticed;
  const inTheWay =
    since >= run.began
      ? lies(control, run.spot, FINGER_PX)
      : control !== run.aimedAt && lies(control, run.spot, 0); // it has slid under the finger
  const latest = Math.max(since, run.began) + RUN_MS;
  return inTheWay ? Math.max(noticed, Math.min(run.ends, latest)) : noticed;
}

function lies(control: Element, spot: Spot, margin: number) {
  if ("key" in spot) return control === pressedBy(spot.key);
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.max(left - spot.x, spot.x - right, top - spot.y, spot.y - bottom) < margin;
}

const same = (one: Spot, other: Spot) =>
  "x" in one && "x" in other
    ? Math.hypot(one.x - other.x, one.y - other.y) <= 2 * FINGER_PX
    : "key" in one && "key" in other && one.key === other.key;

function tapped(spot: Spot, target: Element | null) {
  const now = performance.now();
  // A ready control is being pressed on purpose, however near it is to the last.
  const aimed = target !== null && !target.hasAttribute("aria-disabled");
  run =
    run && run.ends > now && same(run.spot, spot) && !aimed
      ? { ...run, spot, ends: now + RUN_MS, taps: run.taps + 1 }
      : { spot, aimedAt: target, began: now, ends: now + RUN_MS, taps: 1 };
  survey();
}

function swallowStray(event: Event) {
  const control = controlAt(event.target);
  // A dialog's backdrop is no control, but a tap on it closes the dialog.
  const repeated = run !== null && run.taps > 1 && performance.now() < run.began + RUN_MS;
  const onBackdrop = event.target instanceof HTMLDialogElement && repeated;
  if (control?.hasAttribute("aria-disabled") || onBackdrop) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

const first = { capture: true };
addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y, target }) => tapped({ x, y }, controlAt(target)),
  first,
);
addEventListener(
  "keydown",
  (event) => tapped({ key: keyOf(event) }, pressedBy(keyOf(event))),
  first,
);
addEventListener("click", swallowStray, first);
addEventListener("mousedown", swallowStray, first); // which is what opens a select
// As in Safari, a clicked button does not keep the keyboard, or Space would press it again.
addEventListener("click", ({ target, detail }) => {
  const control = controlAt(target);
  if (detail > 0 && control instanceof HTMLButtonElement) control.blur();
});
addEventListener("focusin", survey);
new MutationObserver(survey).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "inert", "open", "aria-label", "aria-pressed", "data-meaning"],
});

// The tap that opens a page may be the first of a run.
addEventListener("pagehide", () => {
  remember("tap", run && run.ends > performance.now() ? run.spot : null);
});
const carried = recall("tap", null as Spot | null);
remember("tap", null);
if (carried) tapped(carried, null);
