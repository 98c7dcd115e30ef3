// Makes and finds elements. Text only ever goes in as text.

/* exported element, shape, setAttributes, caption, placed */

/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Element} target
 * @param {Attributes} attributes
 */
function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
}

/**
 * Adds an SVG element.
 * @param {Element} parent
 * @param {string} tag
 * @param {Attributes} [attributes]
 */
function shape(parent, tag, attributes = {}) {
  const added = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(added, attributes);
  return parent.appendChild(added);
}

/**
 * Adds a group whose origin is at a point.
 * @param {Element} parent
 * @param {Point} point
 * @param {number} [scale]
 */
function placed(parent, point, scale = 1) {
  return shape(parent, "g", { transform: `translate(${point}) scale(${scale})` });
}

/**
 * Browsers lay tiny fonts out badly, so text is set large and scaled down.
 * @param {Element} parent
 * @param {string} text
 * @param {Point} point
 * @param {number} size
 * @param {string} [kind]
 */
function caption(parent, text, point, size, kind = "") {
  const transform = `translate(${point}) scale(${size / 20})`;
  shape(parent, "text", { class: kind, "font-size": 20, transform }).textContent = text;
}

