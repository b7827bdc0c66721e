/** Keeps one whole version of the site, and answers from it. */

/** `site.py` writes this in front. A file has its integrity, unless a host may change it. */
declare const SITE: { version: string; files: Record<string, string> };
declare const BUILD: string;

type Extendable = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Extendable & { request: Request; respondWith(answer: Promise<Response>): void };
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

const FAMILY = `caribbean-stud-pocket ${registration.scope} `;
const NAME = FAMILY + SITE.version;

/** What is sure to be in a file that has no integrity, and not in a host's page of apology. */
const markOf = (name: string) =>
  name === "index.html" ? SITE.version : name.endsWith(".html") ? BUILD : '"house_edge"';

async function fetched(name: string, integrity: string) {
  // A file's name changes with its content, so an earlier version's copy will do.
  const kept = integrity && name.includes("/") && (await caches.match(name));
  const response =
    kept || (await fetch(name, { integrity, cache: integrity ? "default" : "reload" }));
  const content = await response.blob();
  if (!response.ok || (!integrity && !(await content.text()).includes(markOf(name)))) {
    throw new Error(`${name} is not this version's`);
  }
  // Afresh, since a browser refuses to open a page from an answer that was redirected.
  const headers = new Headers(response.headers);
  for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
  return [name, new Response(content, { headers })] as const;
}

/** If any of it fails, the browser throws this worker away and keeps the last. */
async function install() {
  const files = await Promise.all(Object.entries(SITE.files).map((file) => fetched(...file)));
  const cache = await caches.open(NAME);
  await Promise.all(files.map((file) => cache.put(...file)));
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== NAME);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

async function check(asker?: MessagePort) {
  const kept = await (await caches.open(NAME)).keys();
  const whole = kept.length === Object.keys(SITE.files).length;
  asker?.postMessage(
    whole ||
      (await install().then(
        () => true,
        () => false,
      )),
  );
}

async function answer(request: Request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
  return (await caches.match(address, { cacheName: NAME })) ?? fetch(request);
}

addEventListener("install", (event) => (event as Extendable).waitUntil(install()));
addEventListener("activate", (event) => (event as Extendable).waitUntil(activate()));
addEventListener("fetch", (event) => {
  const fetching = event as Fetching;
  fetching.respondWith(answer(fetching.request));
});
addEventListener("message", (event) => {
  // A page says when it is between hands.
  const work = event.data === "take over" ? skipWaiting() : check(event.ports[0]);
  (event as Event as Extendable).waitUntil(work);
});

export {};
