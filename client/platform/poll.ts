const EVERY_MS = 5000;

/** Does something again and again while the page is in view. Returns a way to do it now. */
export function poll(refresh: () => Promise<unknown>) {
  let timer = 0;
  async function turn() {
    if (!document.hidden) await refresh();
    clearTimeout(timer);
    timer = window.setTimeout(turn, EVERY_MS);
  }
  document.addEventListener("visibilitychange", turn);
  addEventListener("online", turn);
  timer = window.setTimeout(turn, EVERY_MS);
  return turn;
}
