/** Does something again and again while the page is in view. Returns a way to do it now. */
export function poll(refresh: () => Promise<unknown>, everyMs = 5000) {
  let timer = 0;
  async function turn() {
    if (!document.hidden) await refresh();
    clearTimeout(timer);
    timer = window.setTimeout(turn, everyMs);
  }
  document.addEventListener("visibilitychange", turn);
  addEventListener("online", turn);
  timer = window.setTimeout(turn, everyMs);
  return turn;
}
