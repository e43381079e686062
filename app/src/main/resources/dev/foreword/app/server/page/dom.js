/**
 * The element that the page is known to have.
 *
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Appends copies of a template, and returns them.
 *
 * @param {Element} parent
 * @param {string} template its selector
 * @param {number} count
 */
export function appendCopies(parent, template, count) {
  const { content } = find(template, HTMLTemplateElement);
  return Array.from({ length: count }, () =>
    parent.appendChild(document.importNode(find("*", HTMLElement, content), true)),
  );
}

/**
 * Sets text in place. Removing a node, as textContent does, makes Chromium end the open step of
 * undo, which would then go back one letter at a time.
 *
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}

/**
 * @param {string} tag
 * @param {string} text
 */
export function create(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}
