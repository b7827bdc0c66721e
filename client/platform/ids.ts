/** Random ids from `getRandomValues`, which unlike `randomUUID` exists on plain-HTTP addresses. */

export const randomHex = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** A version 4 UUID. */
export const commandId = () =>
  randomHex().replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, "$1-$2-4$3-8$4-$5");
