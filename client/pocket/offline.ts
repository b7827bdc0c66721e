/** Having the browser keep the site, and taking its updates. */

import type { Offline } from "../platform/shell";

const LOOK_EVERY_MS = 60 * 60 * 1000;
const RETRY_MS = 30_000;

/** Another app on the origin, or the browser, may have cleared its files. It then fetches them again. */
const isWhole = (worker: ServiceWorker) =>
  new Promise<boolean>((answered) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answered(data);
    worker.postMessage("check", [port2]);
  });

export function keepOffline(onState: (state: Offline) => void) {
  const workers = navigator.serviceWorker;
  let registration: ServiceWorkerRegistration | undefined;
  /** A newer version has taken over, and this page's files are gone. */
  let overtaken = false;
  let [wanted, lookedAt, retry] = [false, 0, 0];

  function fail() {
    onState("failed");
    clearTimeout(retry);
    retry = window.setTimeout(register, RETRY_MS);
  }

  async function register() {
    if (!isSecureContext || !workers) return onState(isSecureContext ? "refused" : "insecure");
    lookedAt = Date.now();
    try {
      registration = await workers.register("service-worker.js");
    } catch (error) {
      if (error instanceof DOMException && error.name === "SecurityError")
        return onState("refused");
      registration = await workers.getRegistration();
    }
    const { installing, active } = registration ?? {};
    if (active) {
      registration?.update().catch(() => {});
      return (await isWhole(active)) ? onState("ready") : fail();
    }
    if (!installing) return fail();
    onState("preparing");
    installing.addEventListener("statechange", () => {
      if (installing.state === "activated") onState("ready");
      else if (installing.state === "redundant" && !overtaken && !registration?.active) fail();
    });
  }

  let controlled = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    overtaken = controlled;
    controlled = true;
    if (wanted) location.reload();
  });
  // An installed app may stay open for weeks.
  addEventListener("online", () => lookedAt && register());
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
      registration?.waiting?.postMessage("take over");
    },
  };
}
