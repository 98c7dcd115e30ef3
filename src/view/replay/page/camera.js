// Which part of the ground is in view, and how large.

/* global clamp */
/* exported Camera, MARGIN */

/** Pixels around the ground, so that what stands at its edge is not cut. */
const MARGIN = 12;
/** In pixels. */
const LARGEST_CELL = 140;

/** @type {(of: (axis: number) => number) => Point} */
const byAxis = (of) => [of(0), of(1)];

class Camera {
  /** Pixels to a cell. */
  scale = 1;
  /** The pixel of the ground's corner. @type {Point} */
  offset = [0, 0];
  /** The view, in pixels. @type {Point} */
  size = [0, 0];
  /** The scale at which the whole ground is in view. */
  #leastScale = 1;
  #extent;

  /** @param {Point} extent The ground's size in cells. */
  constructor(extent) {
    this.#extent = extent;
  }

  get showsAll() {
    return this.scale <= this.#leastScale;
  }

  /** @returns {Point} */
  get middle() {
    return byAxis((axis) => this.size[axis] / 2);
  }

  /** @param {Point} point */
  toPixel(point) {
    return byAxis((axis) => this.offset[axis] + point[axis] * this.scale);
  }

  /** @param {Point} pixel */
  toPoint(pixel) {
    return byAxis((axis) => (pixel[axis] - this.offset[axis]) / this.scale);
  }

  /** The first column (axis 0) or row in view, and the one past the last. @param {number} axis */
  span(axis) {
    const [start, end] = [this.toPoint([0, 0])[axis], this.toPoint(this.size)[axis]];
    return [Math.max(0, Math.floor(start)), Math.min(this.#extent[axis], Math.ceil(end))];
  }

  /**
   * @param {Point} point
   * @param {number} [inset] How many pixels at the view's sides do not count.
   */
  sees(point, inset = 0) {
    return this.toPixel(point).every((pixel, axis) => pixel >= inset && pixel <= this.size[axis] - inset);
  }

  /** @param {Point} size */
  resize(size) {
    const [showedAll, middle] = [this.showsAll, this.toPoint(this.middle)];
    this.size = size;
    const fitting = byAxis((axis) => (size[axis] - 2 * MARGIN) / this.#extent[axis]);
    this.#leastScale = clamp(Math.min(...fitting), 0.1, LARGEST_CELL);
    this.scale = showedAll ? this.#leastScale : Math.max(this.scale, this.#leastScale);
    this.#put(middle, this.middle);
  }

  /**
   * @param {number} factor
   * @param {Point} pixel What is here stays here.
   */
  zoom(factor, pixel) {
    const point = this.toPoint(pixel);
    // Zooming in and out again must not leave the view a rounding error short of the whole.
    const isWhole = this.scale * factor < 1.001 * this.#leastScale;
    this.scale = isWhole ? this.#leastScale : Math.min(this.scale * factor, LARGEST_CELL);
    this.#put(point, pixel);
  }

  /** @param {Point} pixels */
  pan(pixels) {
    this.#put([0, 0], byAxis((axis) => this.offset[axis] + pixels[axis]));
  }

  /** Moves, if it must, to have a point well inside the view. @param {Point} point */
  reveal(point) {
    if (!this.sees(point, Math.min(...this.size) / 8)) this.#put(point, this.middle);
  }

  /**
   * Brings a point as near to a pixel as it can without leaving the ground.
   * @param {Point} point
   * @param {Point} pixel
   */
  #put(point, pixel) {
    this.offset = byAxis((axis) => {
      const spare = this.size[axis] - this.#extent[axis] * this.scale;
      return spare >= 2 * MARGIN ? spare / 2 : clamp(pixel[axis] - point[axis] * this.scale, spare - MARGIN, MARGIN);
    });
  }
}

