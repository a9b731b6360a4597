// The scripts hold no sentence. The document hands them their words, in the learner's language.

const { dataset } = /** @type {HTMLElement} */ (document.getElementById("script-words"));

/** @param {"tooLarge" | "openedAfresh" | "copied" | "notCopied" | "linkCopied" | "copyLink" | "farHex"} name */
export function words(name) {
  return dataset[name] ?? "";
}

/**
 * Take the words of another language, from a reply.
 * @param {string} html of the element that holds them, and of the banner that says that the host is away
 */
export function takeWords(html) {
  const wanted = new DOMParser().parseFromString(html, "text/html");
  Object.assign(dataset, wanted.getElementById("script-words")?.dataset);
  const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
  banner.textContent = wanted.getElementById("offline")?.textContent ?? "";
}
