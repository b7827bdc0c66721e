/**
 * Starts a page in the player's language, or says why it cannot: the browser is too old, or one of
 * the page's files did not arrive. It is inline in every page, and imports nothing.
 */

/** Markup that says each thing in every language. The bundler defines it. */
declare const NOTICES: { tooOld: string; lost: string };

const RETRY_MS = 2000;
const PATIENCE_MS = 6000;
/** The newest things that the layout cannot do without. */
const NEEDS = ["(container-type: size)", "(height: 1dvh)", "selector(:has(a))"];

if ("CSS" in window && NEEDS.every((need) => CSS.supports(need))) start();
else show(NOTICES.tooOld);

function start() {
  addEventListener("error", noticeLoss, true); // a file's error does not bubble
  addEventListener("DOMContentLoaded", () => document.querySelector(".arriving")?.remove());

  const scripts = new Map(Object.entries(document.currentScript?.dataset ?? {}));
  const wanted = [chosenLanguage(), ...navigator.languages].map((tag) => tag.replace(/-.*/, ""));
  const language = wanted.find((code) => scripts.has(code)) ?? "en";
  document.documentElement.lang = language;
  // Only a script that the parser meets is fetched at once, yet waits for the body and the styles.
  document.write(`<script type="module" src="${scripts.get(language)}"></script>`);
}

function chosenLanguage() {
  try {
    return String(JSON.parse(localStorage["caribbean-stud:language"]));
  } catch {
    return ""; // none was chosen, or the browser forbids storage
  }
}

function noticeLoss({ target }: Event) {
  if (!(target instanceof Element && target.matches("script, [rel=stylesheet]"))) return;
  removeEventListener("error", noticeLoss, true);
  show(NOTICES.lost);
  setTimeout(reloadOnceServed, RETRY_MS);
}

/** It asks first, because a reload into a proxy's error page would be the last. */
function reloadOnceServed() {
  const probe = new XMLHttpRequest();
  probe.open("GET", location.href);
  probe.timeout = PATIENCE_MS;
  probe.onloadend = () => {
    if (probe.responseText.includes("data-build")) location.reload();
    else setTimeout(reloadOnceServed, RETRY_MS);
  };
  probe.send();
}

/** In place of the body, which the page's script may go on filling. It counts on no style sheet. */
function show(markup: string) {
  if (!document.body) {
    document.addEventListener("readystatechange", () => show(markup), { once: true });
    return;
  }
  const notice = document.createElement("div");
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: fixed; top: 0; right: 0; bottom: 0; left: 0;
    padding: 30vh 10vw 0; background: #08120f; color: #f8f3e6;
    font: 1.1rem/1.5 sans-serif; text-align: center; word-break: keep-all`;
  notice.innerHTML = markup.replace(/<br>/g, "<br><br>");
  document.body.style.display = "none";
  document.documentElement.appendChild(notice);
}

export {};
