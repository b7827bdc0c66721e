/**
 * The books in IndexedDB: their state under one key, and each round under its own.
 * Its transactions take turns across tabs, so no two tabs can spend the same chips.
 */

import { Refused, refused } from "./messages";

const STORE = "books";
export const STATE = "state";

export type Vault = ReturnType<typeof vaultOver>;

const outcome = <T>(request: IDBRequest<T>) =>
  new Promise<T>((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });

const vaultOver = (store: IDBObjectStore) => ({
  read: (key: string) => outcome<string | undefined>(store.get(key)),
  write(texts: Record<string, string>) {
    for (const [key, text] of Object.entries(texts)) store.put(text, key);
  },
  async all(): Promise<Record<string, string>> {
    const [keys, texts] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  },
  clear: () => void store.clear(),
});

export function vaultNamed(name: string) {
  let database: IDBDatabase | undefined;

  async function open() {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const opened = await outcome(opening);
    opened.onversionchange = () => opened.close();
    return opened;
  }

  /** A browser may close a connection, as Safari does behind a locked screen. */
  async function begin(mode: IDBTransactionMode) {
    try {
      if (database) return database.transaction(STORE, mode, { durability: "strict" });
    } catch {}
    database = await open();
    return database.transaction(STORE, mode, { durability: "strict" });
  }

  /**
   * Resolves once all that `work` wrote is on the disk. If it rejects, nothing was written.
   * @param work may wait only for the vault, or the transaction would end under it
   */
  return async function inVault<T>(mode: IDBTransactionMode, work: (vault: Vault) => Promise<T>) {
    const transaction = await begin(mode).catch(() => Promise.reject(refused("no_storage")));
    const ended = new Promise<boolean>((end) => {
      transaction.oncomplete = () => end(true);
      transaction.onabort = () => end(false);
    });
    let failure: unknown;
    try {
      const result = await work(vaultOver(transaction.objectStore(STORE)));
      if (await ended) return result;
    } catch (error) {
      failure = error;
      if (!transaction.error) transaction.abort();
    }
    failure = transaction.error ?? failure;
    if (failure instanceof Refused || !(failure instanceof DOMException)) throw failure;
    database = undefined; // the connection may be what failed
    throw refused(failure.name === "QuotaExceededError" ? "storage_full" : "no_storage");
  };
}
