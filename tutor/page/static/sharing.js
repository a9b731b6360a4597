// This file hands a link to the device's share sheet, or copies it where there is none.

import { copy } from "./clipboard.js";
import { urlOf } from "./host.js";
import { notify } from "./notices.js";
import { words } from "./words.js";

// These errors mean that the learner closed the sheet, or that an earlier tap has opened it already.
const HARMLESS_ERRORS = ["AbortError", "InvalidStateError"];

/**
 * Offer the link to an address. A browser allows this only while it is handling a tap.
 * @param {string} address
 */
export async function shareLink(address) {
  const url = urlOf(address);
  try {
    await navigator.share({ url });
  } catch (error) {
    if (error instanceof DOMException && HARMLESS_ERRORS.includes(error.name)) return;
    if (await copy(url)) notify(words("linkCopied"), { isWarning: false });
    else prompt(words("copyLink"), url); // An installed site has no address bar to copy it from.
  }
}
