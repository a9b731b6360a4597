// Copying. A page served over plain HTTP, as in a class, has no `navigator.clipboard`.

let offered = "";

/**
 * Mark the paragraph that holds the text on offer, so that it is laid out exactly and one tap selects it all.
 * @param {Element} view a view that is about to be shown
 * @param {string} text
 */
export function markOffered(view, text = offered) {
  offered = text;
  for (const paragraph of view.querySelectorAll(".dialog .words p")) {
    if (paragraph.textContent === offered) paragraph.classList.add("exact");
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser says that it copied the text. If not, the text is left selected
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const paragraph = document.querySelector(".exact");
    if (!paragraph) return false;
    getSelection()?.selectAllChildren(paragraph);
    return document.execCommand("copy");
  }
}
