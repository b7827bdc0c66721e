/** When the table offers a code: between hands, before this player has bet. */

import { request } from "../../api.js";
import { codeOffer, isPutOff } from "../../player/offer.js";
import { offerOf } from "../scene.js";

export function offerView() {
  const node = codeOffer(ask);
  let [between, due, hasCode] = [false, false, false];
  let askedIn = "";

  async function ask() {
    /** @type {import("../../protocol.js").Me | null} */
    const me = await request("/api/me").catch(() => null);
    [due, hasCode] = [me?.offer_code ?? false, me?.has_code ?? false];
    show();
  }

  function show() {
    node.hidden = !between || !due || isPutOff();
  }

  /** @param {import("../scene.js").Scene} scene */
  function update(scene) {
    const { commitment, tournament } = scene.view;
    between = offerOf(scene) === "bet" && !tournament;
    show();
    if (!between || hasCode || isPutOff() || askedIn === commitment) return;
    askedIn = commitment;
    ask();
  }

  return { node, update };
}
