// Which move is shown, and the clock that plays them. Tells of each change by the event "change".

/* global clamp */
/* exported Player */

class Player extends EventTarget {
  /** Moves a second. */
  speed = 1;
  isPlaying = false;
  #request = 0;

  /**
   * @param {number} first
   * @param {number} last
   */
  constructor(first, last) {
    super();
    this.first = first;
    this.last = last;
    this.move = first;
  }

  /** Pauses on the move that is nearest to this one. @param {number} move */
  stopAt(move) {
    cancelAnimationFrame(this.#request);
    this.isPlaying = false;
    this.#show(move);
  }

  /** @param {number} moves */
  step(moves) {
    this.stopAt(this.move + moves);
  }

  toggle() {
    if (this.isPlaying) this.stopAt(this.move);
    else this.#play();
  }

  #play() {
    // A hidden page gets no frames, and should go on from where it was.
    const LONGEST_FRAME = 250;
    let [then, due] = [performance.now(), 0];
    const tick = () => {
      const now = performance.now();
      due += (Math.min(now - then, LONGEST_FRAME) * this.speed) / 1000;
      then = now;
      const moves = Math.floor(due);
      due -= moves;
      if (this.move + moves >= this.last) return this.stopAt(this.last);
      this.#request = requestAnimationFrame(tick);
      if (moves > 0) this.#show(this.move + moves);
    };
    this.isPlaying = true;
    this.#request = requestAnimationFrame(tick);
    this.#show(this.move === this.last ? this.first : this.move);
  }

  /** @param {number} move */
  #show(move) {
    this.move = clamp(Math.round(move), this.first, this.last);
    this.dispatchEvent(new Event("change"));
  }
}

