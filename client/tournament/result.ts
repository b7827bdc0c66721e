/** A finished tournament, as the table, the shared screen and its own page all show it. */

import words from "#words/result";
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
  const node = h("div.result");
  const panels: SVGSVGElement[] = [];
  const ask = <T>(path: string) =>
    persist(() => request<T>(`/api/results/${id}${path}`, { patience: ANALYST_MS }), {
      goOn: () => node.isConnected,
    });

  function show(...more: (SVGSVGElement | null)[]) {
    const drawn = more.filter((panel) => panel !== null);
    panels.push(...drawn);
    node.append(...drawn);
  }

  const arrived = ask<SharedResult>("");
  arrived
    .then(async (result) => {
      fill(node, h("h1.visually-hidden", headline(result)));
      show(podium(result), chart(result));
      const earned = await ask<Honours>("/honours").catch(() => null);
      show(earned && honours(earned, result));
    })
    .catch((error) => fill(node, h("p", { role: "alert" }, explain(error))));

  // A data address, since the browsers in Android's chat programs cannot save a blob.
  const share = () =>
    openLoaded(say.shareTitle, async () => {
      const { link } = await arrived;
      const png = await picture(panels);
      return [
        h("img.keepsake", { src: png, alt: say.picture }),
        h("a.button.primary", { href: png, download: "caribbean-stud.png" }, say.save),
        h("p.muted.small", `${say.hold} ${say.lasting}`),
        ...sharing(link, say),
      ];
    });

  return { node, arrived, share };
}
