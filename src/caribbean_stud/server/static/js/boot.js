/**
 * Says why a page cannot start: the browser is too old, or one of the page's files did not arrive.
 * A classic script, loaded first, in syntax that a browser too old for the rest can read.
 */

(() => {
  const RETRY_MS = 2000;
  const PATIENCE_MS = 6000;
  const TOO_OLD = {
    en: "This browser is too old for the game. Update it, or your phone: it needs iOS or Safari 16, Chrome 108 or Firefox 121.",
    ko: "브라우저가 오래되어 게임을 열 수 없습니다. 브라우저나 휴대폰을 업데이트하세요. iOS·Safari 16, Chrome 108, Firefox 121 이상이 필요합니다.",
  };
  const NOT_LOADED = {
    en: "The page did not load fully. Trying again…",
    ko: "페이지를 다 불러오지 못했습니다. 다시 시도하는 중…",
  };

  // The newest things that the layout cannot do without.
  const needs = ["(container-type: size)", "(height: 1dvh)", "selector(:has(a))"];
  if (!("CSS" in window && needs.every((need) => CSS.supports(need)))) return show(TOO_OLD);

  addEventListener("error", noticeLoss, true); // a file's error does not bubble
  addEventListener("DOMContentLoaded", () => {
    for (const notice of document.querySelectorAll(".arriving")) notice.remove();
  });

  /** @param {Event} event */
  function noticeLoss({ target }) {
    if (!(target instanceof Element && target.matches("script, [rel=stylesheet]"))) return;
    removeEventListener("error", noticeLoss, true);
    show(NOT_LOADED);
    setTimeout(reloadOnceServed, RETRY_MS);
  }

  /** It asks first, because a reload into a proxy's error page would be the last. */
  function reloadOnceServed() {
    const probe = new XMLHttpRequest();
    probe.open("GET", location.href);
    probe.timeout = PATIENCE_MS;
    probe.onloadend = () => {
      if (probe.getResponseHeader("Caribbean-Stud-Build")) location.reload();
      else setTimeout(reloadOnceServed, RETRY_MS);
    };
    probe.send();
  }

  /**
   * In place of the body, which other scripts may go on filling. It counts on no style sheet.
   * @param {{en: string, ko: string}} sentences
   */
  function show(sentences) {
    if (!document.body) {
      document.addEventListener("readystatechange", () => show(sentences), { once: true });
      return;
    }
    const notice = document.createElement("div");
    notice.setAttribute("role", "alert");
    notice.style.cssText = `position: fixed; top: 0; right: 0; bottom: 0; left: 0;
      padding: 30vh 10vw 0; background: #08120f; color: #f8f3e6;
      font: 1.1rem/1.5 sans-serif; text-align: center; word-break: keep-all`;
    notice.innerHTML = `<p lang="en">${sentences.en}</p><br><p lang="ko">${sentences.ko}</p>`;
    document.body.style.display = "none";
    document.documentElement.appendChild(notice);
  }
})();
