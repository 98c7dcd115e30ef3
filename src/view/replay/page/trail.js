// The way that moves have gone, with arrowheads for its direction.

/* global STEPS, isSameCell, shape */
/* exported Trail, arrowhead */

/**
 * @param {Point} tip
 * @param {Point} direction Of length 1.
 * @param {number} size
 */
function arrowhead([x, y], [dx, dy], size) {
  const barb = (/** @type {number} */ side) => [x - size * (dx + side * dy), y - size * (dy - side * dx)];
  return `M${barb(0.8)}L${x},${y}L${barb(-0.8)}`;
}

class Trail {
  /** The older legs are drawn in batches that stay as they are, since there can be 40,000 of them. */
  static BATCH = 200;
  /** How many of the last legs stand out. */
  static RECENT = 16;
  /** In cells with fewer pixels, only the recent legs have arrowheads, and not all of them. */
  static ARROW_ROOM = 18;

  #ground;
  #layer;
  #batches;
  #latest;

  /**
   * @param {SVGElement} layer
   * @param {Ground} ground
   */
  constructor(layer, ground) {
    this.#ground = ground;
    this.#layer = layer;
    this.#batches = shape(this.#layer, "g", { class: "old" });
    this.#latest = shape(this.#layer, "g");
  }

  /**
   * @param {Leg[]} legs
   * @param {number} scale
   */
  draw(legs, scale) {
    const old = Math.max(0, legs.length - Trail.RECENT);
    const [batches, count] = [this.#batches.children, Math.floor(old / Trail.BATCH)];
    while (batches.length > count) batches[batches.length - 1].remove();
    for (let start = batches.length * Trail.BATCH; batches.length < count; start += Trail.BATCH) {
      this.#drawLegs(shape(this.#batches, "g"), legs.slice(start, start + Trail.BATCH));
    }
    this.#latest.replaceChildren();
    this.#drawLegs(shape(this.#latest, "g", { class: "old" }), legs.slice(count * Trail.BATCH, old));
    const spacing = Math.ceil(Trail.ARROW_ROOM / scale);
    this.#drawLegs(shape(this.#latest, "g", { class: "recent" }), legs.slice(old), spacing, Math.max(0.11, 5 / scale));
    this.#layer.classList.toggle("fine", spacing > 1);
    this.#layer.style.setProperty("--old-width", String(Math.max(0.04, Math.min(0.25, 1.5 / scale))));
    this.#layer.style.setProperty("--recent-width", String(Math.max(0.055, 2.5 / scale)));
  }

  /**
   * @param {Element} group
   * @param {Leg[]} legs
   * @param {number} [spacing] Every so many legs have an arrowhead.
   * @param {number} [size] Of an arrowhead.
   */
  #drawLegs(group, legs, spacing = 1, size = 0.11) {
    const ground = this.#ground;
    const paths = { jump: "", trail: "", arrows: "" };
    const line = (/** @type {Point} */ from, /** @type {Point} */ to) => {
      const part = ground.clip(from, to);
      return part ? `M${part.join("L")}` : "";
    };
    legs.forEach(({ from, entered, to }, index) => {
      const [[x, y], [dx, dy]] = [ground.centre(from.cell), STEPS[from.heading]];
      const ahead = (/** @type {number} */ cells) => /** @type {Point} */ ([x + cells * dx, y + cells * dy]);
      // A leg that enters the cell that it left went to that cell's side and back.
      const isReturn = isSameCell(entered, from.cell);
      paths.trail += line([x, y], isReturn ? ahead(0.5) : ground.centre(entered));
      if (!isSameCell(entered, to)) paths.jump += line(ground.centre(entered), ground.centre(to));
      // An arrowhead is past halfway, so that a way gone in both directions has one at each end.
      if (!isReturn && index % spacing === 0 && ground.contains(from.cell)) paths.arrows += arrowhead(ahead(0.7), [dx, dy], size);
    });
    for (const [kind, d] of Object.entries(paths)) if (d) shape(group, "path", { class: kind, d });
  }
}

