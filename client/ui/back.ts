/**
 * The phone's Back closes a sheet before it leaves the page.
 *
 * Opening a sheet adds an entry to the history for Back to use up. If the sheet is closed some other
 * way the entry stays, and Back passes through it. Removing it could cancel a link being followed.
 */

import { outer } from "../platform/address";

let addressOfSheet = "";

export function catchBack() {
  addressOfSheet = outer.location.href;
  if (outer.history.state === "sheet") return;
  outer.history.replaceState("under a sheet", "");
  outer.history.pushState("sheet", "");
}

addEventListener("popstate", ({ state }) => {
  if (state !== "under a sheet") return;
  const sheets = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
  const top = sheets.pop();
  outer.history.replaceState(null, "", top && addressOfSheet);
  if (!top) return outer.history.back();
  top.close();
  if (sheets.length) catchBack();
});
