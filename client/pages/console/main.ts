/** The host's console: every table of a tournament and who is awaited, and never a card. */

import { computed } from "@preact/signals-core";
import t from "#words/common";
import say from "#words/console";
import { reloadIfUpgraded } from "../../platform/upgrade";
import { fill, h } from "../../ui/dom";
import { brand, languageSwitch } from "../../ui/header";
import { attend } from "./commands";
import { deskView } from "./desk";
import { floorView } from "./floor";
import { inviteView } from "./invite";
import { id, listen, onRoom, room, view } from "./store";

const main = h("main");
const parts = h("div.console", deskView(), h("div.floor.stack", inviteView(), floorView()));

/** A stand-in hosts only until whoever opened the tournament is back, so this can change. */
const showing = computed(() => {
  if (!view.value) return "loading";
  if (!view.value.tournament) return "ordinary";
  if (!view.value.you.host) return "notHost";
  return room.value?.console ? "console" : "loading";
});

const turnedAway = (sentence: string) =>
  h(
    "div.page.stack.dead-end",
    h("h1", say.title),
    h("p.muted", sentence),
    h("a.button.primary.large", { href: `/t/${id}` }, say.toTable),
  );

document.title = `${say.title} · ${t.game}`;
document.body.append(h("header.site-header", brand(), languageSwitch()), main);
showing.subscribe((now) => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (now === "loading") fill(main, h("p.muted.loading", say.loading));
  else fill(main, now === "console" ? parts : turnedAway(say[now]));
});
onRoom(() => document.activeElement instanceof HTMLInputElement || reloadIfUpgraded());
attend();
listen();
