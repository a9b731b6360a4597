// This file runs before anything is drawn, and says what the document may show until Python is ready.
// It must run in browsers that can run nothing else, so it is written in ES5.

(function () {
  var page = document.documentElement;

  /** @param {"unsupported" | "download"} kind */
  function fail(kind) {
    if (!page.hasAttribute("data-failure") && !page.hasAttribute("data-ready")) page.setAttribute("data-failure", kind);
  }

  /** A browser that has module workers reads their `type`. The getter throws, so that no worker is started. */
  function hasModuleWorkers() {
    var isTypeRead = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        isTypeRead = true;
        throw new Error();
      },
    });
    try {
      new Worker("", options).terminate();
    } catch (_) {
      // Either the getter threw, or there are no workers at all.
    }
    return isTypeRead;
  }

  function canRunTutor() {
    var hasModules = "noModule" in document.createElement("script");
    var hasWebAssembly = typeof WebAssembly === "object" && "Tag" in WebAssembly; // Pyodide needs its exceptions.
    return hasModules && hasWebAssembly && hasModuleWorkers();
  }

  /** `status.js` leaves this mark. */
  function hasBeenHere() {
    try {
      return localStorage.getItem("hive-tutor " + location.pathname.replace(/[^/]*$/, "") + " visited") !== null;
    } catch (_) {
      return false;
    }
  }

  /** @param {ErrorEvent} event */
  function onError(event) {
    var target = event.target;
    var isStylesheet = target instanceof HTMLLinkElement && target.rel === "stylesheet";
    if (isStylesheet || target instanceof HTMLScriptElement) fail("download");
    else if (event.error instanceof SyntaxError) fail("unsupported");
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.target !== document.getElementById("try-again")) return;
    event.preventDefault();
    location.reload(); // Unlike the link itself, this keeps the address after the "#".
  }

  if (!canRunTutor()) fail("unsupported");
  if (/^#\/./.test(location.hash) || hasBeenHere()) page.setAttribute("data-elsewhere", "");
  addEventListener("error", onError, true);
  addEventListener("click", onClick);
})();
