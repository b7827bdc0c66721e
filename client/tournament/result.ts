/** A finished tournament, as the table, the shared screen and its own page all show it. */

import words from "#words/tournament";
import { useCurrency } from "../platform/format";
import type { Honours, SharedResult } from "../platform/protocol";
import { ANALYST_MS, explain, persist, request } from "../platform/transport";
import { fill, h } from "../ui/dom";
import { sharing } from "../ui/sharing";
import { openLoaded } from "../ui/waiting";
import { chart } from "./chart";
import { honours } from "./honours";
import { picture } from "./picture";
import { headline, podium } from "./podium";

const say = words.end;

export function resultView(id: string) {
  const node = h("div", { class: "result" });
  const panels: SVGSVGElement[] = [];
  const ask = (path: string): Promise<any> =>
    persist(
      () => request(`/api/results/${id}${path}`, { patience: ANALYST_MS }),
      () => node.isConnected,
    );

  function show(...more: (SVGSVGElement | null)[]) {
    const drawn = more.filter((panel) => panel !== null);
    panels.push(...drawn);
    node.append(...drawn);
  }

  const arrived: Promise<SharedResult> = ask("");
  arrived
    .then(async (result) => {
      useCurrency(result.currency);
      fill(node, h("h1", { class: "visually-hidden" }, headline(result)));
      show(podium(result), chart(result));
      const earned: Honours | null = await ask("/honours").catch(() => null);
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
