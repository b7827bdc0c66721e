/** Passing on the page's address, which holds its rules and its question. */

import study from "#words/study";
import { outer } from "../platform/address";
import { openDialog } from "../ui/dialog";
import { h, write } from "../ui/dom";

const say = study.link;

/** @param said where to say that it is done */
export async function copyAddress(said: Element) {
  try {
    await navigator.clipboard.writeText(outer.location.href);
    write(said, say.copied);
  } catch {
    // A plain-HTTP address has no clipboard.
    const link = h("input", { readonly: true, value: outer.location.href });
    openDialog(say.copy, h("label.field", say.byHand, link));
    link.focus();
    link.select();
  }
}

/** By the phone's own sheet, where there is one. That rejects when the person thinks better of it. */
export const shareAddress = (said: Element) =>
  "share" in navigator
    ? navigator.share({ title: document.title, url: outer.location.href }).catch(() => {})
    : copyAddress(said);
