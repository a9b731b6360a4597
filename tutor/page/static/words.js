// The scripts hold no sentence. The document hands them their words, in the learner's language.

const { dataset } = /** @type {HTMLElement} */ (document.getElementById("script-words"));

/** @param {"tooLarge" | "openedAfresh" | "copied" | "notCopied" | "linkCopied" | "copyLink" | "farHex"} name */
export function words(name) {
  return dataset[name] ?? "";
}
