// This file changes the page in place. So focus, scrolling and typing stay, and a tile stays the same element.

/**
 * Return what a node is matched by. Nodes with the same key are matched in their order.
 * @param {Node} node
 */
function keyOf(node) {
  return node instanceof Element ? `${node.tagName} ${node.getAttribute("data-key") ?? ""}` : node.nodeName;
}

/** @param {Element} parent */
function childrenByKey(parent) {
  /** @type {Map<string, ChildNode[]>} */
  const children = new Map();
  for (const child of parent.childNodes) {
    const sameKey = children.get(keyOf(child)) ?? [];
    sameKey.push(child);
    children.set(keyOf(child), sameKey);
  }
  return children;
}

/**
 * Make one element's children like another's. The other gives up any child that has no match.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function morph(shown, wanted) {
  const unmatched = childrenByKey(shown);
  const pairs = [...wanted.childNodes].map((child) => ({ child, match: unmatched.get(keyOf(child))?.shift() }));
  for (const child of [...unmatched.values()].flat()) child.remove();
  for (const [index, { child, match }] of pairs.entries()) {
    if (match) update(match, child);
    const node = match ?? child;
    const occupant = shown.childNodes[index] ?? null;
    if (occupant !== node) shown.insertBefore(node, occupant);
  }
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function update(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (!(shown instanceof Element && wanted instanceof Element)) {
    shown.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  morph(shown, wanted);
}
