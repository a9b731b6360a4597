// This file keeps the document's own words in the learner's language, by copying them from that language's document.
// It also serves browsers that cannot run the tutor and must be told so, and so it is written in ES5.

(function () {
  var page = document.documentElement;
  var site = /** @type {HTMLElement} */ (document.getElementById("site"));
  /** @type {Record<string, string>} */
  var homes = JSON.parse(site.getAttribute("data-homes") || "{}");
  var storageKey = "hive-tutor " + location.pathname.replace(/[^/]*$/, "") + " language";
  var wantedCode = page.lang;

  function lastRepliedCode() {
    try {
      return localStorage.getItem(storageKey) || "";
    } catch (_) {
      return "";
    }
  }

  /** @param {string} code */
  function stemOf(code) {
    return code.toLowerCase().split("-")[0];
  }

  /**
   * Return the code of the site's language that serves a wish, if it has any.
   * @param {string} wish
   */
  function nearestCode(wish) {
    var related = Object.keys(homes).filter(function (code) {
      return stemOf(code) === stemOf(wish);
    });
    var exact = related.filter(function (code) {
      return code.toLowerCase() === wish.toLowerCase();
    });
    return exact[0] || related[0];
  }

  /** @param {Document} source */
  function copyWords(source) {
    /**
     * @param {string} selector
     * @param {(shown: Element, wanted: Element) => void} copy
     */
    function copyEach(selector, copy) {
      Array.prototype.forEach.call(source.querySelectorAll(selector), function (wanted) {
        var shown = document.getElementById(wanted.id);
        if (shown) copy(shown, wanted);
      });
    }
    copyEach("[data-words], #offline", function (shown, wanted) {
      shown.textContent = wanted.textContent;
    });
    copyEach("#script-words", function (shown, wanted) {
      Array.prototype.forEach.call(wanted.attributes, function (attribute) {
        shown.setAttribute(attribute.name, attribute.value);
      });
    });
    if (page.hasAttribute("data-ready")) return;
    copyEach("#tutor", function (shown, wanted) {
      shown.innerHTML = wanted.innerHTML;
    });
    document.title = source.title;
    page.lang = source.documentElement.lang;
  }

  /** @param {() => void} action */
  function whenParsed(action) {
    if (document.readyState === "loading") setTimeout(whenParsed, 10, action);
    else action();
  }

  /**
   * Change to a language. If its file does not come, the words stay as they are.
   * @param {string | undefined} code
   */
  function changeTo(code) {
    if (!code || code === wantedCode || !homes[code]) return;
    wantedCode = code;
    page.setAttribute("data-translating", "");
    var request = new XMLHttpRequest();
    request.open("GET", homes[code]);
    request.responseType = "document";
    request.onloadend = function () {
      whenParsed(function () {
        if (code !== wantedCode) return;
        if (request.status === 200 && request.response) copyWords(request.response);
        page.removeAttribute("data-translating");
      });
    };
    request.send();
  }

  function followReply() {
    if (!page.hasAttribute("data-ready")) return;
    changeTo(page.lang);
    try {
      localStorage.setItem(storageKey, page.lang);
    } catch (_) {
      // The next visit then begins in the browser's language.
    }
  }

  var wishes = [lastRepliedCode()].concat(navigator.languages || navigator.language || []);
  changeTo(wishes.map(nearestCode).filter(Boolean)[0]);
  new MutationObserver(followReply).observe(page, { attributes: true, attributeFilter: ["lang", "data-ready"] });
})();
