/** When the table offers a code: between hands, before this player has bet. */

import { offerOf, type Scene } from "../../../felt/scene";
import type { Me } from "../../../platform/protocol";
import { request } from "../../../platform/transport";
import { codeOffer, isPutOff } from "../../../player/offer";

export function offerView() {
  const node = codeOffer(ask);
  let [between, due, hasCode] = [false, false, false];
  let askedIn = "";

  async function ask() {
    const me = await request<Me>("/api/me").catch(() => null);
    [due, hasCode] = [me?.offer_code ?? false, me?.has_code ?? false];
    show();
  }

  function show() {
    node.hidden = !between || !due || isPutOff();
  }

  function update(scene: Scene) {
    const { commitment, tournament } = scene.view;
    between = offerOf(scene) === "bet" && !tournament;
    show();
    if (!between || hasCode || isPutOff() || askedIn === commitment) return;
    askedIn = commitment;
    ask();
  }

  return { node, update };
}
