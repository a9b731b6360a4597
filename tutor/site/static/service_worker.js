// This is the source of the site's service worker, which keeps one version whole, for use with no network.
// Each version has a cache of its own. A file enters it only if its digest is right, and the document enters last.
// So a cache that holds the document is whole.

(() => {
  /**
   * `shell.py` fills this in. `languageFiles` gives the language of each file that is kept only once that is used.
   * @type {{version: string, digests: Record<string, string>, languageFiles: Record<string, string>}}
   */
  const SITE = JSON.parse("THE_SITE_AS_JSON");
  const DOCUMENT = "index.html";
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const ROOT = new URL(".", worker.location.href);
  const CACHE_PREFIX = `hive-tutor ${ROOT.pathname} `; // Sites may share an origin. No path holds a space.
  const CACHE = CACHE_PREFIX + SITE.version;
  const LANGUAGE_MARKS = `${ROOT.href}languages-used/`; // An empty entry under this marks a language as used.
  const MOST_WAIT = 3000; // milliseconds

  /** @type {Map<string, Promise<unknown>>} */
  const downloads = new Map();

  /** @param {string} path */
  function urlOf(path) {
    return ROOT.href + path;
  }

  /**
   * Wait for any download of a file that is under way, but not for long: it may have stalled for good.
   * @param {string} path
   */
  async function downloadEnded(path) {
    const download = downloads.get(path);
    if (download) await Promise.race([download, new Promise((resolve) => setTimeout(resolve, MOST_WAIT))]);
  }

  async function siteCaches() {
    return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  }

  /**
   * Return a kept file, if there is one. Storage that fails has none.
   * @param {string} path
   */
  function kept(path, cacheName = CACHE) {
    return caches.match(urlOf(path), { cacheName }).catch(() => undefined);
  }

  /**
   * Return a file as any version of this site has kept it.
   * @param {string} path
   */
  async function keptByAny(path) {
    const names = await siteCaches().catch(() => []);
    const copies = await Promise.all(names.map((name) => kept(path, name)));
    return copies.find(Boolean);
  }

  /**
   * Return a response that holds only a body and its type. A browser refuses a document that was redirected.
   * @param {BodyInit} body
   * @param {Response} original
   */
  function plainResponse(body, original) {
    return new Response(body, { headers: { "Content-Type": original.headers.get("Content-Type") ?? "" } });
  }

  /**
   * Return a copy of a response if it holds this version's file, or else undefined.
   * @param {string} path
   * @param {Response | undefined} response
   */
  async function checked(path, response) {
    if (!response?.ok) return undefined;
    const content = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    const digits = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    return digits === SITE.digests[path] ? plainResponse(content, response) : undefined;
  }

  /**
   * @param {string} path
   * @param {Response} response
   */
  async function keep(path, response) {
    const cache = await caches.open(CACHE);
    await cache.put(urlOf(path), response);
  }

  /**
   * See that a file is kept, taking it from the nearest place that has it right. Throws if none has.
   * @param {string} path
   */
  async function ensureKept(path) {
    await downloadEnded(path);
    if (await kept(path)) return;
    const response =
      (await checked(path, await keptByAny(path))) ??
      (await checked(path, await fetch(urlOf(path), { cache: "force-cache" }))) ??
      (await checked(path, await fetch(urlOf(path), { cache: "reload" })));
    if (!response) throw new Error(`The host has no ${path} of version ${SITE.version}.`);
    await keep(path, response);
  }

  /** Return the codes of the languages that have been used with any version. */
  async function usedLanguages() {
    const codes = new Set();
    for (const name of await siteCaches()) {
      const cache = await caches.open(name);
      for (const { url } of await cache.keys()) {
        if (url.startsWith(LANGUAGE_MARKS)) codes.add(url.slice(LANGUAGE_MARKS.length));
      }
    }
    return codes;
  }

  /** @param {string} code */
  async function markUsed(code) {
    const cache = await caches.open(CACHE);
    await cache.put(LANGUAGE_MARKS + code, new Response(""));
  }

  async function keepWholeVersion() {
    const languages = await usedLanguages();
    const paths = Object.keys(SITE.digests).filter((path) => {
      const language = SITE.languageFiles[path];
      return path !== DOCUMENT && (!language || languages.has(language));
    });
    await Promise.all([...paths.map(ensureKept), ...Array.from(languages, markUsed)]);
    await ensureKept(DOCUMENT);
  }

  /** Delete the versions that no open page is running. One that is on its way in must stay. */
  async function deleteUnusedVersions() {
    const names = await siteCaches();
    const { held = [] } = await navigator.locks.query();
    if (worker.registration.installing || worker.registration.waiting) return;
    const unused = names.filter((name) => name !== CACHE && !held.some((lock) => lock.name === name));
    await Promise.all(unused.map((name) => caches.delete(name)));
  }

  /**
   * Check a download and keep it. Throws if it is wrong, but not if there is no room for it.
   * @param {string} path
   * @param {Response} download
   */
  async function checkAndKeep(path, download) {
    const response = await checked(path, download);
    if (!response) throw new Error(`The host gave a wrong ${path}.`);
    await keep(path, response).catch(console.warn);
  }

  /**
   * Return one of this version's files. A download streams, so that the page can show how far it has come.
   * Its stream ends only once it has been checked, and in an error if it is wrong.
   * @param {string} path
   * @param {FetchEvent} event
   */
  async function ownFile(path, event) {
    await downloadEnded(path);
    const copy = (await kept(path)) ?? (await checked(path, await keptByAny(path)));
    if (copy) return copy;
    const fetched = fetch(urlOf(path), { cache: "reload" });
    const checking = fetched.then((response) => checkAndKeep(path, response.clone()));
    const ended = checking.catch(console.warn).finally(() => downloads.delete(path));
    downloads.set(path, ended);
    event.waitUntil(ended);
    const response = await fetched;
    if (!response.ok || !response.body) return response;
    return plainResponse(response.body.pipeThrough(new TransformStream({ flush: () => checking })), response);
  }

  /**
   * @param {string} path
   * @param {FetchEvent} event
   */
  async function answer(path, event) {
    // Until this version is whole, the host's document is the better one: the host may have moved on.
    if (path === DOCUMENT) return (await kept(DOCUMENT)) ?? fetch(event.request, { cache: "no-cache" });
    if (Object.hasOwn(SITE.digests, path)) return ownFile(path, event);
    return (await keptByAny(path)) ?? fetch(event.request); // A page of another version is asking.
  }

  /** An update waits, whole, until it is taken. With nothing to replace, this takes over and fills as the page loads. */
  async function install() {
    if (worker.registration.active && (await keptByAny(DOCUMENT))) await keepWholeVersion();
    else await worker.skipWaiting();
  }

  /** @param {ExtendableMessageEvent} event */
  async function obey({ data, source }) {
    if (data.type === "claim") await worker.clients.claim();
    if (data.type === "take over") await worker.skipWaiting();
    if (data.type === "complete") {
      await markUsed(data.language);
      await keepWholeVersion();
      await deleteUnusedVersions();
    }
    if (await kept(DOCUMENT)) source?.postMessage({ version: SITE.version });
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => event.waitUntil(obey(event).catch(console.warn)));
  worker.addEventListener("fetch", (event) => {
    const { origin, pathname } = new URL(event.request.url);
    if (event.request.method !== "GET" || origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return;
    const path = pathname.slice(ROOT.pathname.length) || DOCUMENT;
    const isOfSomeVersion = Object.hasOwn(SITE.digests, path) || /^(app|runtime|home)-/.test(path);
    if (isOfSomeVersion) event.respondWith(answer(path, event));
  });
})();
