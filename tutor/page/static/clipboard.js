// This file copies text. A page that is served over plain HTTP, as in a class, has no `navigator.clipboard`.

/**
 * Copy a text, and return whether the browser says that it did. If not, the paragraph that shows it is left selected.
 * @param {string} text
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
