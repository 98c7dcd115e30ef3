// The recorded moves, and how the world stands after any of them.

/* global Sketch, spoken, unpack */
/* exported Reel */

/** @typedef {{number: number, cell: Cell, heading: number, level: number}} Actor */
/**
 * @typedef {object} Made A move.
 * @property {string} words
 * @property {number} mover
 * @property {Cell | null} focus Where it happened.
 * @property {Cell | null} entered If it leaves a trail, the cell that it entered. From there it jumped to `focus`.
 * @property {boolean} notable
 * @property {number | null} cause An index into the script's places.
 */
/**
 * @typedef {object} Frame The state after a move, as what changed.
 * @property {string} status
 * @property {[number: number, row: number, col: number, heading: number, level: number][]} changes
 * @property {number} spots How many cells were drawn differently.
 * @property {Cell | null} alert
 * @property {number | null} victim
 * @property {Made | null} made
 */
/** @typedef {{from: Actor, entered: Cell, to: Cell}} Leg The way that one move went. */
/**
 * @typedef {Frame & {actors: Actor[], drawn: Map<string, Spot>, leg: Leg | null, trail: Leg[], differing?: Cell[]}} Sight
 * All there is to see after a move: `leg` is its own way, and `trail` what it and those before it left.
 * `differing` are the cells on which the game beside it is not the same.
 */

class Reel {
  /** @type {Map<number, Actor>} */
  #actors = new Map();
  #sketch;
  /** @type {{frame: Frame, replaced: (Actor | undefined)[], leg: Leg | null, trailLength: number}[]} */
  #steps = [];
  /** @type {Leg[]} */
  #trail = [];
  /** The step after which the actors stand. */
  #index = -1;

  /**
   * @param {Reeled} game
   * @param {Ground} ground
   */
  constructor({ frames, spots, firstMove: first }, ground) {
    for (const text of unpack(frames)) this.#append(JSON.parse(text));
    this.#sketch = new Sketch(spots.changes, this.#steps.map(({ frame }) => frame.spots), ground);
    this.first = first;
    this.last = first + this.#index;
    /** The moves at which someone skimming the game should stop. */
    this.notable = this.#steps.flatMap(({ frame }, index) => (frame.made?.notable ? [first + index] : []));
  }

  /**
   * @param {number} move From `first` to `last`.
   * @returns {Sight}
   */
  sightAfter(move) {
    while (this.#index < move - this.first) this.#forward();
    while (this.#index > move - this.first) this.#back();
    const { frame, leg, trailLength } = this.#steps[this.#index];
    const drawn = this.#sketch.after(this.#index + 1);
    return { ...frame, actors: [...this.#actors.values()], drawn, leg, trail: this.#trail.slice(0, trailLength) };
  }

  /** @param {(frame: Frame) => unknown} test */
  someFrame(test) {
    return this.#steps.some(({ frame }) => test(frame));
  }

  /** The longest text that any frame gives. @param {(frame: Frame) => string} textOf */
  longest(textOf) {
    return this.#steps.map(({ frame }) => textOf(frame)).reduce((one, other) => (other.length > one.length ? other : one));
  }

  /** @param {Frame} frame */
  #append(frame) {
    const { made, changes } = frame;
    frame.status = spoken(frame.status);
    if (made) made.words = spoken(made.words);
    const from = made && this.#actors.get(made.mover);
    const leg = made?.focus && from ? { from, entered: made.entered ?? made.focus, to: made.focus } : null;
    if (leg && made?.entered) this.#trail.push(leg);
    const replaced = changes.map(([number]) => this.#actors.get(number));
    this.#steps.push({ frame, replaced, leg, trailLength: this.#trail.length });
    this.#forward();
  }

  #forward() {
    const { changes } = this.#steps[++this.#index].frame;
    for (const [number, row, col, heading, level] of changes) {
      this.#actors.set(number, { number, cell: [row, col], heading, level });
    }
  }

  #back() {
    const { frame, replaced } = this.#steps[this.#index--];
    frame.changes.forEach(([number], index) => {
      const actor = replaced[index];
      if (actor) this.#actors.set(number, actor);
      else this.#actors.delete(number);
    });
  }
}

