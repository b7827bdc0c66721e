/** Having the browser keep the site, and taking its updates. */

import type { Offline } from "../platform/shell";

const LOOK_EVERY_MS = 60 * 60 * 1000;

export function keepOffline(onState: (state: Offline) => void) {
  const workers = navigator.serviceWorker;
  let registration: ServiceWorkerRegistration | undefined;
  /** A newer version has taken over, and this page's files are gone. */
  let overtaken = false;
  let [wanted, lookedAt] = [false, 0];

  async function register() {
    if (!isSecureContext || !workers) return onState(isSecureContext ? "refused" : "insecure");
    lookedAt = Date.now();
    try {
      registration = await workers.register("service-worker.js");
    } catch (error) {
      const refused = error instanceof DOMException && error.name === "SecurityError";
      if (!workers.controller) onState(refused ? "refused" : "failed");
      return;
    }
    const { installing, active } = registration;
    if (active) registration.update().catch(() => {});
    onState(active ? "ready" : "preparing");
    installing?.addEventListener("statechange", () => {
      if (installing.state === "activated") onState("ready");
      else if (installing.state === "redundant" && !registration?.active) onState("failed");
    });
  }

  let controlled = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    overtaken = controlled;
    controlled = true;
    if (wanted) location.reload();
  });
  // An installed app may stay open for weeks.
  addEventListener("online", register);
  document.addEventListener("visibilitychange", () => {
    if (lookedAt && !document.hidden && Date.now() - lookedAt > LOOK_EVERY_MS) register();
  });

  return {
    register,
    isOvertaken: () => overtaken,
    /** Call it at a moment when a reload would cost the player nothing. */
    update() {
      if (overtaken) return location.reload();
      wanted = Boolean(registration?.waiting);
      registration?.waiting?.postMessage("now");
    },
  };
}
