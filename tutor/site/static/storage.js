// This file keeps the learner's files in IndexedDB. Every function but `withLock` rejects if the browser refuses.

/** @typedef {Record<string, Uint8Array>} Files */
/**
 * What is stored. Each write has a new revision. The lineage is new only when the storage was found empty.
 * @typedef {{revision: string, lineage: string, files: Files}} Snapshot
 */

// Sites on one host may share an origin, so storage is named by the site's path.
const NAME = `hive-tutor ${new URL("../..", import.meta.url).pathname}`;
const FILES = "files";
const STATE = "state";
const STATE_KEY = "latest";
const STORAGE_TIME = 10_000; // Storage that takes more milliseconds than this counts as refused.
const LOCK_TIME = 5000;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * Do some work while no other tab does. It goes ahead without the lock where there are no locks, or a frozen tab has
 * this one. That is safe too, since `write` refuses to replace a revision that its caller has not seen.
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function withLock(work) {
  let hasBegun = false;
  try {
    return await navigator.locks.request(NAME, { signal: AbortSignal.timeout(LOCK_TIME) }, () => {
      hasBegun = true;
      return work();
    });
  } catch (error) {
    if (hasBegun) throw error;
    return work();
  }
}

/**
 * Return what is stored, or null if nothing is. If that is still the known snapshot, its files are not read again.
 * @param {Snapshot | null} known
 * @returns {Promise<Snapshot | null>}
 */
export async function read(known) {
  /** @type {Snapshot | null} */
  let snapshot = null;
  await transact("readonly", (state, store) => {
    snapshot = state ? known : null;
    if (!state || state.revision === known?.revision) return;
    const names = store.getAllKeys();
    const contents = store.getAll();
    contents.onsuccess = () => {
      const files = Object.fromEntries(names.result.map((name, index) => [name, contents.result[index]]));
      snapshot = { ...state, files };
    };
  });
  return snapshot;
}

/**
 * Store these files in place of the known snapshot, and return the new one once it is on the disk.
 * Return null, and change nothing, if something else is stored by now.
 * @param {Files} files
 * @param {Snapshot | null} known
 * @returns {Promise<Snapshot | null>}
 */
export async function write(files, known) {
  const revision = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const lineage = known?.lineage ?? revision;
  let isWritten = false;
  await transact("readwrite", (state, store) => {
    if (state && state.revision !== known?.revision) return;
    const present = state && known ? known.files : {};
    for (const name of new Set([...Object.keys(present), ...Object.keys(files)])) {
      if (!files[name]) store.delete(name);
      else if (files[name] !== present[name]) store.put(files[name], name);
    }
    store.transaction.objectStore(STATE).put({ revision, lineage }, STATE_KEY);
    isWritten = true;
  });
  return isWritten ? { revision, lineage, files } : null;
}

/** @typedef {(state: {revision: string, lineage: string} | undefined, files: IDBObjectStore) => void} Work */

/**
 * Do some work in one transaction. A browser may have closed the connection, so a failure is tried on a new one.
 * @param {IDBTransactionMode} mode
 * @param {Work} work
 */
async function transact(mode, work) {
  const wasConnected = connection !== null;
  let timer = 0;
  try {
    connection ??= connect();
    await Promise.race([
      connection.then((database) => runTransaction(database, mode, work)),
      new Promise((_, reject) => {
        timer = setTimeout(() => reject(new Error("The storage does not answer.")), STORAGE_TIME);
      }),
    ]);
  } catch (error) {
    connection?.then((database) => database.close()).catch(() => {}); // It may never have opened.
    connection = null;
    if (!wasConnected || mode === "readwrite") throw error;
    await transact(mode, work);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {Work} work
 */
function runTransaction(database, mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction([STATE, FILES], mode, { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    const state = transaction.objectStore(STATE).get(STATE_KEY);
    state.onsuccess = () => {
      try {
        work(state.result, transaction.objectStore(FILES));
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
  });
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(STATE);
      request.result.createObjectStore(FILES);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close(); // Otherwise erasing it would wait for this tab.
      resolve(request.result);
    };
  });
}
