/** The saved file: all of the vault and all that the pages remember, with a checksum. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { refused } from "./messages";

const KIND = "caribbean-stud pocket";
const FORMAT = 1;

export type Contents = { books: Record<string, string>; remembered: object };

/** In order of key, so that an editor's own layout changes nothing. */
function checksum({ books }: Contents) {
  const hash = sha256.create();
  for (const key of Object.keys(books).sort()) hash.update(utf8ToBytes(`${key}\n${books[key]}\n`));
  return bytesToHex(hash.digest());
}

export const writeFile = (contents: Contents) =>
  JSON.stringify(
    { kind: KIND, format: FORMAT, checksum: checksum(contents), ...contents },
    null,
    1,
  );

export function readFile(text: string): Contents {
  let file: Contents & { kind: string; format: number; checksum: string };
  try {
    file = JSON.parse(text);
    if (file.kind === KIND && file.format === FORMAT && file.checksum === checksum(file)) {
      return { books: file.books, remembered: { ...file.remembered } };
    }
  } catch {
    throw refused("bad_pocket_file");
  }
  throw refused(file.kind === KIND && file.format > FORMAT ? "newer_pocket" : "bad_pocket_file");
}
