// This file is the page's side of the service worker: it has this version kept for use offline, and offers the next.

const VERSION = /** @type {HTMLMetaElement} */ (document.getElementById("site")).content;
const SITE = new URL(".", location.href);
const MOST_WAIT = 3000; // The start waits no more milliseconds than this for the service worker.
const IDLE_POLL = 50; // milliseconds

const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
const button = /** @type {HTMLButtonElement} */ (document.getElementById("take-update"));
const workers = serviceWorkers();
const registered = register();

/** This settles when downloads may begin. They then pass through the service worker, which checks and keeps them. */
export const readyToDownload = Promise.race([whenControlled(), pause(MOST_WAIT)]);

/** Return the browser's service workers. It has none over plain HTTP, or where storage is refused. */
function serviceWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @param {ServiceWorkerContainer} container */
function nextController(container) {
  return new Promise((resolve) => container.addEventListener("controllerchange", resolve, { once: true }));
}

async function register() {
  try {
    const registration = await workers?.register(new URL("service-worker.js", SITE), { updateViaCache: "none" });
    if (registration) watch(registration);
    return registration;
  } catch (error) {
    console.warn(error); // The tutor still runs, but only with a network.
    return undefined;
  }
}

async function whenControlled() {
  if (!workers || isOurs(workers.controller)) return;
  const controlled = nextController(workers);
  const registration = await registered;
  registration?.active?.postMessage({ type: "claim" }); // A hard reload leaves the page without its worker.
  if (registration) await controlled;
}

/**
 * Return whether a service worker is this site's, and not that of another site higher up the same host.
 * @param {ServiceWorker | null} worker
 */
function isOurs(worker) {
  return worker?.scriptURL === new URL("service-worker.js", SITE).href;
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const askWaiting = () => registration.waiting?.postMessage({ type: "report" });
  const followInstalling = () => registration.installing?.addEventListener("statechange", askWaiting);
  registration.addEventListener("updatefound", followInstalling);
  followInstalling();
  askWaiting();
}

/** Ask the host whether it has a new version. With no network, nothing happens. */
export async function lookForUpdate() {
  const registration = await registered;
  await registration?.update().catch(() => {});
}

/** Have the rest of this version fetched, with the files of the language in use. */
export async function keepForOffline() {
  if (!document.documentElement.hasAttribute("data-ready")) return; // The start's own downloads come first.
  const registration = await registered;
  registration?.active?.postMessage({ type: "complete", language: document.documentElement.lang });
}

/**
 * Take a service worker's report, which it makes only if it has the whole of its version.
 * @param {MessageEvent<{version: string}>} event
 */
function onReport({ data }) {
  if (data.version === VERSION) document.documentElement.toggleAttribute("data-kept", true);
  else offer.hidden = false;
}

/** Load the new version at the same address, once every tap has been answered and so stored. */
async function takeUpdate() {
  button.disabled = true;
  const waiting = (await registered)?.waiting;
  if (workers && waiting) {
    const controlled = nextController(workers);
    waiting.postMessage({ type: "take over" });
    await Promise.race([controlled, pause(MOST_WAIT)]);
  }
  while (isAnswering()) await pause(IDLE_POLL);
  location.reload();
}

function isAnswering() {
  return !document.documentElement.hasAttribute("data-failure") && document.body.dataset.waiting !== "0";
}

function catchUp() {
  if (document.hidden) return;
  lookForUpdate();
  keepForOffline();
}

// The service worker keeps a version's files for as long as any page holds this lock.
navigator.locks
  ?.request(`hive-tutor ${SITE.pathname} ${VERSION}`, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});
workers?.addEventListener("message", onReport);
workers?.addEventListener("controllerchange", keepForOffline);
workers?.startMessages();
button.addEventListener("click", takeUpdate);
document.addEventListener("visibilitychange", catchUp); // An installed site may go for weeks without being loaded.
addEventListener("online", catchUp);
new MutationObserver(keepForOffline).observe(document.documentElement, { attributeFilter: ["lang"] });
