/** Random ids from `getRandomValues`, which unlike `randomUUID` exists on plain-HTTP addresses. */

import { bytesToHex } from "@noble/hashes/utils.js";

export const randomHex = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

/** A version 4 UUID. */
export const commandId = () =>
  randomHex().replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, "$1-$2-4$3-8$4-$5");
