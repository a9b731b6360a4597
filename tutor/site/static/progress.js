// This file holds the tab's copy of the learner's files, and keeps it in step with the browser's storage.
// The copy is the page's and not the worker's, so even progress that could not be stored outlives a worker.

import { showStorageTrouble } from "./status.js";
import { read, write } from "./storage.js";

/** @typedef {import("./storage.js").Files} Files */
/** @typedef {(sides: {base: Files, ours: Files, theirs: Files}) => Promise<Files>} Merge */

const MOST_WRITES = 5; // Without a lock, another tab may get in first. A save is then tried again, so many times.

/** @type {import("./storage.js").Snapshot | null} This is what was last seen in the storage. */
let stored = null;
/** @type {Files} */
let files = {};
let isUnsaved = false;
let isReadable = true;
let isTroubled = false;

/** Return the learner's files. The object is a new one whenever they have changed. */
export function currentFiles() {
  return files;
}

/** Return whether the storage lacks something that this tab has. */
export function hasUnsaved() {
  return isUnsaved;
}

/**
 * Take what the tutor has changed.
 * @param {Files} written
 * @param {string[]} removed
 */
export function changeFiles(written, removed) {
  if (Object.keys(written).length === 0 && removed.length === 0) return;
  files = Object.fromEntries(Object.entries({ ...files, ...written }).filter(([name]) => !removed.includes(name)));
  isUnsaved = true;
}

/**
 * Take in what other tabs have stored. If the storage has been erased, all that this tab has counts as unsaved.
 * @param {Merge} merge
 */
export async function catchUp(merge) {
  const latest = await read(stored).catch(refused);
  isReadable = latest !== undefined;
  if (latest === undefined || latest === stored) return;
  const isErased = stored !== null && latest?.lineage !== stored.lineage;
  isUnsaved ||= isErased;
  if (latest === null) return;
  const base = isErased ? {} : (stored?.files ?? {});
  files = isUnsaved ? await merge({ base, ours: files, theirs: latest.files }) : latest.files;
  stored = latest;
}

/**
 * Store whatever is unsaved, and have the page say whether progress is being kept.
 * @param {Merge} merge
 */
export async function save(merge) {
  for (let tries = 0; isUnsaved && isReadable && tries < MOST_WRITES; tries += 1) {
    const written = await write(files, stored).catch(refused);
    if (written === undefined) break;
    if (written === null) {
      await catchUp(merge);
    } else {
      stored = written;
      isUnsaved = false;
    }
  }
  const wasTroubled = isTroubled;
  isTroubled = isUnsaved || !isReadable;
  if (isTroubled !== wasTroubled) showStorageTrouble(isTroubled);
}

/** @param {unknown} error */
function refused(error) {
  if (!isTroubled) console.warn("Progress cannot be stored.", error);
  return undefined;
}
