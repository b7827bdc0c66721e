/** The pocket edition's corner of the home page: whether it works offline, and its saved files. */

import say from "#words/pocket";
import { onShell, shell } from "../../platform/shell";
import { everything, forget, remember } from "../../platform/storage";
import { Refusal, request } from "../../platform/transport";
import { button, closeButton } from "../../ui/controls";
import { openDialog } from "../../ui/dialog";
import { h, set, write } from "../../ui/dom";
import { outcomeLine } from "../../ui/waiting";

/** A hundred thousand rounds. */
const LARGEST_FILE = 400e6;

export function keepingPanel() {
  const offline = h("p.offline-state", { role: "status" });
  const install = button("", say.install, () => shell().install?.());
  const byHand = h("p.muted.small", say.byHand);
  const outcome = outcomeLine();
  const picker = h("input", { type: "file", hidden: true, onchange: () => outcome.report(load()) });

  function show() {
    const state = shell().offline;
    write(set(offline, { "data-state": state }), say.offline[state]);
    install.hidden = !shell().install;
    const installed = parent.matchMedia("(display-mode: standalone)").matches;
    byHand.hidden = installed || state !== "ready" || !install.hidden;
  }

  async function load() {
    const [file] = picker.files ?? [];
    if (!file) return;
    const text = file.size <= LARGEST_FILE && (await file.text().catch(() => ""));
    picker.value = ""; // so that the same file can be chosen again
    if (!text) throw new Refusal(422, { code: "bad_pocket_file" });
    await request("/file/check", { body: { text } });
    confirmLoading(text);
  }

  show();
  onShell("shellchange", show);
  return h(
    "section.keeping.panel.stack",
    h("h2", say.title),
    offline,
    byHand,
    h("p.muted.small", say.about),
    h(
      "div.row",
      install,
      button("", say.save, () => outcome.report(save())),
      button("", say.load, () => picker.click()),
    ),
    picker,
    outcome.node,
  );
}

async function save() {
  const text = await request<string>("/file/save", { body: { remembered: everything() } });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const today = new Date().toISOString().slice(0, "2000-01-01".length);
  h("a", { href, download: `caribbean-stud-${today}.json` }).click();
}

function confirmLoading(text: string) {
  const outcome = outcomeLine();
  async function replace() {
    const remembered = await request<object>("/file/load", { body: { text } });
    forget(/./);
    const kept = Object.entries(remembered).map(([key, value]) => remember(key, value));
    remember("view", null);
    if (kept.includes(false)) throw new Refusal(422, { code: "progress_lost" });
    location.reload();
  }
  openDialog(
    say.replace.title,
    h("p", say.replace.warning),
    button("", say.replace.first, () => outcome.report(save())),
    h(
      "div.pair",
      closeButton(say.replace.cancel),
      button("", say.replace.confirm, () => outcome.report(replace())),
    ),
    outcome.node,
  );
}
