/** A finished tournament, as the table, the shared screen and its own page all show it. */

import { ANALYST_MS, explain, persist, request } from "../api.js";
import { fill, h } from "../dom.js";
import { useCurrency } from "../format.js";
import { openLoaded } from "../table/dialogs/waiting.js";
import { sharing } from "../table/views/share.js";
import { chart } from "./chart.js";
import { honours } from "./honours.js";
import { picture } from "./picture.js";
import { headline, podium } from "./podium.js";
import { words } from "./words.js";

/** @import { Honours, SharedResult } from "../protocol.js" */

const say = words.end;

/** @param {string} id */
export function resultView(id) {
  const node = h("div", { class: "result" });
  /** @type {SVGSVGElement[]} */
  const panels = [];
  /** @type {(path: string) => Promise<any>} */
  const ask = (path) =>
    persist(
      () => request(`/api/results/${id}${path}`, { patience: ANALYST_MS }),
      () => node.isConnected,
    );

  /** @param {(SVGSVGElement | null)[]} more */
  function show(...more) {
    const drawn = more.filter((panel) => panel !== null);
    panels.push(...drawn);
    node.append(...drawn);
  }

  /** @type {Promise<SharedResult>} */
  const arrived = ask("");
  arrived
    .then(async (result) => {
      useCurrency(result.currency);
      fill(node, h("h1", { class: "visually-hidden" }, headline(result)));
      show(podium(result), chart(result));
      /** @type {Honours | null} */
      const earned = await ask("/honours").catch(() => null);
      show(earned && honours(earned, result));
    })
    .catch((error) => fill(node, h("p", { role: "alert" }, explain(error))));

  // A data address, since the browsers in Android's chat programs cannot save a blob.
  const share = () =>
    openLoaded(say.shareTitle, async () => {
      const { link } = await arrived;
      const png = await picture(panels);
      return [
        h("img", { class: "keepsake", src: png, alt: say.picture }),
        h("a", { class: "button primary", href: png, download: "caribbean-stud.png" }, say.save),
        h("p", { class: "muted small" }, `${say.hold} ${say.lasting}`),
        ...sharing(link, say),
      ];
    });

  return { node, arrived, share };
}
