/**
 * The phone's Back closes a sheet before it leaves the page.
 *
 * Opening a sheet adds an entry to the history for Back to use up. If the sheet is closed some other
 * way the entry stays, and Back passes through it. Removing it could cancel a link being followed.
 */

let addressOfSheet = "";

export function catchBack() {
  addressOfSheet = location.href;
  if (history.state === "sheet") return;
  history.replaceState("under a sheet", "");
  history.pushState("sheet", "");
}

addEventListener("popstate", ({ state }) => {
  if (state !== "under a sheet") return;
  const sheets = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
  const top = sheets.pop();
  history.replaceState(null, "", top && addressOfSheet);
  if (!top) return history.back();
  top.close();
  if (sheets.length) catchBack();
});
