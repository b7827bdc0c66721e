/** A page left open across an upgrade, whose scripts are older than the server. */

import { shell } from "./shell";

const own = document.documentElement.dataset.build;
let servers = own;

/** @param build the server's, from any of its answers */
export function noteBuild(build: string) {
  servers = build;
}

/** Call it at a moment when a reload would cost the player nothing. */
export function reloadIfUpgraded() {
  if (document.querySelector("dialog[open]")) return;
  if (POCKET) return shell().update();
  if (own === servers) return;
  // Once for each upgrade, or a proxy that keeps the old page would have it reload for ever.
  if (history.state?.reloadedFor === servers) return;
  history.replaceState({ reloadedFor: servers }, "");
  location.reload();
}
