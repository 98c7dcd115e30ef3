// Draws a world in SVG, one unit a cell. A Spot is a cell's row and column in the recorded window.

/** @typedef {[row: number, col: number]} Spot */
/** @typedef {{symbol: string, name: string, paint: string}} Look */
/** @typedef {{number: number, spot: Spot, heading: number, level: number}} Actor */
/** @typedef {{cartesian: boolean, numbered: boolean, firstRow: number, firstCol: number, looks: Look[], tiles: string[]}} Ground */
/** @typedef {{from: Actor, entered: Spot, to: Spot}} Leg One move of a trail. */
/** @typedef {{actors: Actor[], mover: number, focus: Spot | 0, alert: Spot | 0, chosen: Spot | 0, trail: Leg[]}} Sight */

const ARROWS = ["↑", "→", "↓", "←"];
/** A step on the page for each heading. */
const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
/** @type {Record<string, string>} */
const OUTLINES = { "◣": "v1h1z", "◤": "h1l-1 1z", "◥": "h1v1z", "◢": "m1 0v1h-1z", "■": "h1v1h-1z" };
/** With more cells than this across, actors are drawn larger than a cell so that they can be read. */
const LEGIBLE_CELLS = 26;
const TALLEST_DRAWN = 6;
const FEWEST_CELLS = 6;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function shape(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * Browsers lay tiny fonts out badly, so text is set large and scaled down.
 * @param {Element} parent
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} [kind]
 */
function caption(parent, text, x, y, size, kind = "") {
  shape(parent, "text", { class: kind, "font-size": 20, transform: `translate(${x} ${y}) scale(${size / 20})` }, text);
}

/* exported Stage */
class Stage {
  /**
   * @param {SVGSVGElement} svg
   * @param {Ground} ground
   */
  constructor(svg, ground) {
    this.svg = svg;
    this.ground = ground;
    this.rows = ground.tiles.length;
    this.cols = ground.tiles[0].length;
    this.side = Math.max(this.rows, this.cols);
    /** How many cells are in view along the longer side, and the corner from which. */
    this.span = this.side;
    this.corner = [0, 0];
    this.axes = shape(svg, "g", {});
    this.viewport = shape(svg, "svg", {});
    this.drawTiles(shape(this.viewport, "g", { id: "tiles" }));
    this.moving = shape(this.viewport, "g", {});
  }

  get canZoom() {
    return this.side >= 2 * FEWEST_CELLS;
  }

  /** @param {number} factor */
  zoom(factor) {
    this.span = Math.min(this.side, Math.max(FEWEST_CELLS, Math.round(this.span / factor)));
  }

  /** @param {Spot} spot */
  look([row, col]) {
    return this.ground.looks[this.ground.tiles[row].charCodeAt(col) - "a".charCodeAt(0)];
  }

  /** The page's y for a row, or the row for a y. @param {number} value */
  flipped(value) {
    return this.ground.cartesian ? this.rows - 1 - value : value;
  }

  /** @param {Spot} spot */
  centre([row, col]) {
    return [col + 0.5, this.flipped(row) + 0.5];
  }

  /**
   * @param {MouseEvent} event
   * @returns {Spot | 0}
   */
  spotAt(event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    const isInside = x >= 0 && y >= 0 && x < Math.min(this.cols, this.span) && y < Math.min(this.rows, this.span);
    return isInside ? [this.flipped(y + this.corner[1]), x + this.corner[0]] : 0;
  }

  /** @param {Element} layer */
  drawTiles(layer) {
    let lines = "";
    for (let row = 0; row < this.rows; row++) {
      lines += `M0 ${row}h${this.cols}`;
      for (let col = 0; col < this.cols; col++) this.drawTile(layer, [row, col]);
    }
    for (let col = 0; col < this.cols; col++) lines += `M${col} 0v${this.rows}`;
    shape(layer, "path", { class: "grid", d: lines, opacity: this.side > 40 ? 0.45 : 1 });
  }

  /**
   * @param {Element} layer
   * @param {Spot} spot
   */
  drawTile(layer, spot) {
    const { symbol, paint } = this.look(spot);
    const [x, y] = this.centre(spot);
    if (paint === "red" || paint === "blue" || paint === "solid") {
      shape(layer, "path", { class: paint, d: `M${x - 0.5} ${y - 0.5}${OUTLINES[symbol] ?? OUTLINES["■"]}` });
      if (paint !== "solid") caption(layer, symbol, x - 0.385, y - 0.36, 0.22, `${paint}-letter`);
    } else if (paint !== "plain") {
      shape(layer, "circle", { class: paint, cx: x, cy: y, r: 0.36 });
      if (paint === "portal") caption(layer, symbol, x, y, 0.38, "portal-letter");
    }
  }

  /** @param {Sight} sight */
  draw(sight) {
    this.frame(sight.chosen || sight.focus || sight.actors[0]?.spot);
    const scale = Math.max(1, this.span / LEGIBLE_CELLS);
    this.moving.replaceChildren();
    this.drawTrail(sight.trail, scale);
    /** @type {Map<string, Actor[]>} */
    const stacks = new Map();
    for (const actor of sight.actors) {
      const stack = stacks.get(String(actor.spot)) ?? [];
      stacks.set(String(actor.spot), stack);
      stack[actor.level - 1] = actor;
    }
    // The mover is drawn last, since enlarged actors can overlap.
    const holdsMover = (/** @type {Actor[]} */ stack) => Number(stack.some((actor) => actor.number === sight.mover));
    for (const stack of [...stacks.values()].sort((one, other) => holdsMover(one) - holdsMover(other))) {
      this.drawStack(this.at(stack[0].spot, scale), stack, sight.mover);
    }
    const outline = { x: -0.5, y: -0.5, width: 1, height: 1 };
    if (sight.focus && this.ground.numbered) shape(this.at(sight.focus, scale), "rect", { class: "focus", ...outline });
    if (sight.chosen) shape(this.at(sight.chosen, 1), "rect", { class: "chosen", ...outline });
    if (sight.alert) {
      const place = this.at(sight.alert, scale);
      shape(place, "rect", { class: "alert", ...outline });
      const sign = shape(place, "g", { class: "alert-sign" });
      shape(sign, "circle", { cx: 0.36, cy: -0.36, r: 0.14 });
      caption(sign, "!", 0.36, -0.36, 0.22);
    }
  }

  /**
   * A group whose origin is the middle of a cell.
   * @param {Spot} spot
   * @param {number} scale
   */
  at(spot, scale) {
    return shape(this.moving, "g", { transform: `translate(${this.centre(spot)}) scale(${scale})` });
  }

  /**
   * Moves the view, if it must, to keep a cell well inside it; and numbers the axes.
   * @param {Spot | undefined} spot
   */
  frame(spot) {
    const size = [Math.min(this.cols, this.span), Math.min(this.rows, this.span)];
    this.corner = [this.cols, this.rows].map((length, axis) => {
      const [old, wanted] = [this.corner[axis], spot ? this.centre(spot)[axis] : 0];
      const isInside = wanted > old + 1 && wanted < old + size[axis] - 1;
      return Math.max(0, Math.min(length - size[axis], isInside ? old : Math.floor(wanted - size[axis] / 2)));
    });
    const [width, height] = size;
    const { cartesian, firstRow, firstCol } = this.ground;
    const font = Math.max(0.24, this.span / 44);
    const digits = (/** @type {number} */ number) => 0.62 * font * String(number).length + font;
    const [left, band] = [digits(firstRow + this.rows), 1.8 * font];
    const [right, top] = [digits(firstCol + this.cols) / 2, cartesian ? font : band];
    this.svg.setAttribute("viewBox", `${-left} ${-top} ${left + width + right} ${height + band + font}`);
    for (const [name, value] of Object.entries({ width, height, viewBox: `${this.corner} ${size}` })) {
      this.viewport.setAttribute(name, String(value));
    }
    // Where enlarged actors stand at the edge, they must not be cut.
    this.viewport.setAttribute("overflow", this.span === this.side && firstRow + firstCol === 2 ? "visible" : "hidden");

    this.axes.replaceChildren();
    shape(this.axes, "rect", { class: "edge", width, height });
    const every = (/** @type {number} */ room) => [1, 2, 5, 10, 20].find((step) => step >= room) ?? 50;
    for (let x = 0; x < width; x++) {
      const number = firstCol + this.corner[0] + x;
      const y = cartesian ? height + band / 2 : -band / 2;
      if (number % every(digits(firstCol + this.cols)) === 0) caption(this.axes, String(number), x + 0.5, y, font, "axis");
    }
    for (let y = 0; y < height; y++) {
      const number = firstRow + this.flipped(this.corner[1] + y);
      if (number % every(2.4 * font) === 0) caption(this.axes, String(number), -font / 2, y + 0.5, font, "axis row");
    }
  }

  /**
   * @param {Leg[]} trail
   * @param {number} scale
   */
  drawTrail(trail, scale) {
    if (trail.length === 0) return;
    let [rolls, jumps] = ["", ""];
    for (const { from, entered, to } of trail) {
      // A leg that enters the cell that it left went to that cell's side and back.
      const [dx, dy] = STEPS[from.heading];
      const line = String(entered) === String(from.spot) ? `l${dx * 0.45} ${dy * 0.45}` : `L${this.centre(entered)}`;
      rolls += `M${this.centre(from.spot)}${line}`;
      if (String(entered) !== String(to)) jumps += `M${this.centre(entered)}L${this.centre(to)}`;
    }
    const width = 0.07 * scale;
    shape(this.moving, "path", { class: "jump", d: jumps, "stroke-width": width / 2, "stroke-dasharray": `${width} ${2 * width}` });
    shape(this.moving, "path", { class: "trail", d: rolls, "stroke-width": width });
    shape(this.at(trail[0].from.spot, scale), "rect", { class: "home", x: -0.13, y: -0.13, width: 0.26, height: 0.26 });
  }

  /**
   * One actor is a disc with a nose. Several are bars, the bottom one lowest.
   * @param {Element} place
   * @param {Actor[]} stack
   * @param {number} mover
   */
  drawStack(place, stack, mover) {
    const shown = stack.slice(0, TALLEST_DRAWN);
    const height = Math.min(0.36, 0.9 / shown.length);
    shown.forEach(({ number, heading }, index) => {
      const group = shape(place, "g", { class: number === mover ? "actor mover" : "actor", "data-number": number });
      if (stack.length === 1) {
        const radius = this.ground.numbered ? 0.3 : 0.22;
        shape(group, "circle", { r: radius });
        shape(group, "path", { d: `M-.15 ${0.06 - radius}L0 ${-0.17 - radius}L.15 ${0.06 - radius}z`, transform: `rotate(${90 * heading})` });
        if (this.ground.numbered) caption(group, String(number), 0, 0, Math.min(0.36, 0.78 / String(number).length));
        return;
      }
      const y = (shown.length / 2 - index - 0.5) * height;
      const isCut = index === TALLEST_DRAWN - 1 && stack.length > TALLEST_DRAWN;
      shape(group, "rect", { x: -0.2 - height / 2, y: y - 0.46 * height, width: 0.4 + height, height: 0.92 * height, rx: 0.05 });
      caption(group, isCut ? `+${stack.length - index}` : `${number} ${ARROWS[heading]}`, 0, y, 0.78 * height);
    });
  }
}
