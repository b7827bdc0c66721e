/** A finished tournament, as the table, the shared screen and its own page all show it. */

import words from "#words/result";
import type { Honours, SharedResult } from "../platform/protocol";
import { ANALYST_MS, addressOf, explain, persist, request } from "../platform/transport";
import { fill, h } from "../ui/dom";
import { sharing } from "../ui/sharing";
import { openLoaded } from "../ui/waiting";
import { chart } from "./chart";
import { everyonesPlace } from "./everyone";
import { honours } from "./honours";
import { picture } from "./picture";
import { headline, MOST_SHOWN, podium } from "./podium";

const say = words.end;

export const csvLink = (id: string) =>
  h("a.button", { href: addressOf(`/api/results/${id}.csv`), download: true }, say.csv);

/** @param own the viewer's number in the standings */
export function resultView(id: string, own?: number) {
  const summary = h("div.result");
  const everyone = h("section.everyone", { hidden: true });
  const panels: SVGSVGElement[] = [];
  const ask = <T>(path: string) =>
    persist(() => request<T>(`/api/results/${id}${path}`, { patience: ANALYST_MS }), {
      goOn: () => summary.isConnected,
    });

  function show(...more: (SVGSVGElement | null)[]) {
    const drawn = more.filter((panel) => panel !== null);
    panels.push(...drawn);
    summary.append(...drawn);
  }

  const arrived = ask<SharedResult>("");
  arrived
    .then(async (result) => {
      fill(summary, h("h1.visually-hidden", headline(result)));
      show(podium(result, own), chart(result, own));
      everyone.hidden = result.standings.length <= MOST_SHOWN;
      if (!everyone.hidden) fill(everyone, everyonesPlace(result, own));
      // A large room's take minutes, and the count goes on between one asking and the next.
      const judging = h("p.judging", { role: "status" }, words.honours.judging);
      summary.append(judging);
      const earned = await ask<Honours>("/honours").catch(() => null);
      judging.remove();
      show(earned && honours(earned, result));
    })
    .catch((error) => fill(summary, h("p", { role: "alert" }, explain(error))));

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
        csvLink(id),
      ];
    });

  return { node: h("div.stack", summary, everyone), summary, everyone, arrived, share };
}
