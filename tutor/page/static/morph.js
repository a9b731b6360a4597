// Changing the page in place, so that focus, scrolling and typing stay, and a tile is the same element from view to view.

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? `${node.tagName} ${node.getAttribute("data-key") ?? ""}` : node.nodeName;
}

/**
 * Make one element's children like another's, which gives up its own.
 * @param {Element} old
 * @param {Element} wanted
 */
export function morph(old, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of old.childNodes) spare.set(keyOf(child), [...(spare.get(keyOf(child)) ?? []), child]);
  const pairs = [...wanted.childNodes].map((child) => ({ child, kept: spare.get(keyOf(child))?.shift() }));
  for (const unused of [...spare.values()].flat()) unused.remove();
  pairs.forEach(({ child, kept }, index) => {
    if (kept instanceof Element && child instanceof Element) update(kept, child);
    else if (kept && kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
    if (old.childNodes[index] !== (kept ?? child)) old.insertBefore(kept ?? child, old.childNodes[index] ?? null);
  });
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
function update(old, wanted) {
  if (old.isEqualNode(wanted)) return;
  for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morph(old, wanted);
}
