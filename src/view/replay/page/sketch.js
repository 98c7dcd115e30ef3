// The cells that a problem drew, after any frame. `spots.rs` wrote their changes, which may be
// millions, so they are read only as they are needed.

/* global NumberReader, spoken */
/* exported Sketch */

/** @typedef {{look: number, step: Cell}} Stroke An arrow to the cell that is a step away, or a fence against it. */
/** @typedef {{cell: Cell, tint: number | null, marks: string[], strokes: Stroke[], isTouched: boolean}} Spot A cell as a problem drew it. */
/**
 * @typedef {object} Sheet The window after so many frames.
 * @property {number} frames
 * @property {number} at Where the next frame's changes start.
 * @property {{pattern: number, numbers: number[]}[]} cells Row by row, with a gap for each that was never drawn.
 */

/** @type {(sheet: Sheet) => Sheet} */
const copyOf = (sheet) => ({ ...sheet, cells: sheet.cells.map(({ pattern, numbers }) => ({ pattern, numbers: [...numbers] })) });

/** @type {(letters: string) => number} */
const lookNamed = (letters) => [...letters].reduce((index, letter) => 26 * index + parseInt(letter, 36) - 10, 0);

/** @type {(cell: Cell, text: string) => Spot} */
function spotOf(cell, text) {
  const [drawing, ...written] = text.split("\x1f");
  const marks = written.map((mark) => mark.split("\x1d")).map(([en, ko = en]) => spoken({ en, ko }));
  const [own, ...lines] = drawing.split("\x1e");
  const letters = own.replace("*", "");
  /** @type {Stroke[]} */
  const strokes = lines.map((line) => line.split(" ")).map(([name, down, right]) => ({ look: lookNamed(name), step: [Number(down), Number(right)] }));
  return { cell, tint: letters ? lookNamed(letters) : null, marks, strokes, isTouched: letters !== own };
}

class Sketch {
  #reader;
  #counts;
  #ground;
  /** @type {Sheet} */
  #now = { frames: 0, at: 0, cells: [] };
  /** To go back from, the oldest first. */
  #saved = [copyOf(this.#now)];

  /**
   * @param {Packed} changes
   * @param {number[]} counts How many changes each frame has.
   * @param {Ground} ground
   */
  constructor(changes, counts, ground) {
    this.#reader = new NumberReader(changes);
    this.#counts = counts;
    this.#ground = ground;
  }

  /** The spots by their cells. @param {number} frames */
  after(frames) {
    const nearest = this.#saved.filter((sheet) => sheet.frames <= frames).at(-1) ?? this.#saved[0];
    if (frames < this.#now.frames || nearest.frames > this.#now.frames) this.#now = copyOf(nearest);
    while (this.#now.frames < frames) this.#forward();

    /** @type {Map<string, Spot>} */
    const spots = new Map();
    this.#now.cells.forEach(({ pattern, numbers }, position) => {
      const [cell, text] = [this.#ground.cellNumbered(position), this.#reader.text(pattern, numbers)];
      if (text) spots.set(String(cell), spotOf(cell, text));
    });
    return spots;
  }

  #forward() {
    const DIGITS_BETWEEN_COPIES = 1_000_000;
    const [reader, now] = [this.#reader, this.#now];
    reader.at = now.at;
    for (let left = this.#counts[now.frames++], position = 0; left > 0; left--) {
      let pattern = reader.next();
      if (pattern < 0) {
        position -= pattern;
        pattern = reader.next();
      }
      const cell = (now.cells[position++] ??= { pattern, numbers: [] });
      cell.pattern = pattern;
      reader.update(pattern, cell.numbers);
    }
    now.at = reader.at;
    if (now.at > this.#saved[this.#saved.length - 1].at + DIGITS_BETWEEN_COPIES) this.#saved.push(copyOf(now));
  }
}

