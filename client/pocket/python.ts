/** Starting Python, with our package in it. */

import type { Lockfile, loadPyodide } from "pyodide";

/** From the build: its folder, the bytes of its two large files, and its lock file's heading. */
declare const PYODIDE: { folder: string; bytes: number; info: Lockfile["info"] };

/** `caribbean_stud.pocket.door.Door`, which takes and gives JSON text. */
export type Door = {
  open(saved: string | undefined): string;
  adopt(saved: string): string;
  recall(rounds: string): string;
  work_out(answers: string): void;
  ask(ticket: number, method: string, address: string, body: string): string;
  go_on(ticket: number): string;
  give_up(ticket: number): void;
};

const OPEN_THE_DOOR = `
import json, os, zlib
with open("packed", "rb") as packed:
    files = json.loads(zlib.decompress(packed.read()))
rules = files.pop("rules")
for path, text in files.items():
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
from caribbean_stud.pocket.door import Door
Door(rules)`;

const plainFetch = fetch;
let cache: RequestCache = "default";

export async function download(address: RequestInfo | URL) {
  const response = await plainFetch(address, { cache });
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  return response;
}

export const startPython = (version: string, afresh: boolean, onProgress: (done: number) => void) =>
  new Promise<Door>((started, failed) => {
    let arrived = 0;
    if (afresh) cache = "reload";
    // Pyodide fetches its own files. It tells of no progress, and waits for ever after a failure.
    globalThis.fetch = async (address) => {
      const reader = (await download(address).catch(failed))?.body?.getReader();
      const body = new ReadableStream({
        async pull(stream) {
          const piece = await reader?.read().catch(failed);
          if (!piece?.value) return stream.close();
          arrived += piece.value.length;
          onProgress(arrived / PYODIDE.bytes);
          stream.enqueue(piece.value);
        },
      });
      // Not every host knows WebAssembly's type.
      return new Response(body, { headers: { "Content-Type": "application/wasm" } });
    };
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...parts) => {
      const instance = instantiateStreaming(...parts);
      instance.catch(failed);
      return instance;
    };
    start(version).then(started, failed);
  });

async function start(version: string): Promise<Door> {
  const indexURL = new URL(`${PYODIDE.folder}/`, location.href).href;
  const [{ loadPyodide: load }, runtime, packed] = await Promise.all([
    import(`${indexURL}loader.js`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(`${indexURL}runtime.js`),
    download(`python-${version}.bin`).then((response) => response.arrayBuffer()),
  ]);
  const pyodide = await load({
    indexURL,
    lockFileContents: { info: PYODIDE.info, packages: {} },
    packageBaseUrl: indexURL,
    createPyodideModule: runtime.default,
  });
  pyodide.FS.writeFile("packed", new Uint8Array(packed));
  return pyodide.runPython(OPEN_THE_DOOR);
}
