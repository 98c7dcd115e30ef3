// The same game by wrong rules, under the same slider.

/* global Ground, Reel, Stage, clamp, element, tell */
/* exported Twin */

/** @typedef {Reeled & {parting: number | null}} TwinData */

class Twin {
  #data;
  #ground;
  #reel;
  #stage;

  /** @param {TwinData} data */
  constructor(data) {
    this.#data = data;
    this.#ground = new Ground(data.ground);
    this.#reel = new Reel(data.frames, data.spots.changes, data.firstMove);
    this.#stage = new Stage(/** @type {SVGSVGElement} */ (document.querySelector("#twin-stage")), this.#ground, data.spots.looks);
  }

  /**
   * Makes it go with the right game's player and view.
   * @param {Player} player
   * @param {Stage} stage
   */
  follow(player, stage) {
    const { parting } = this.#data;
    stage.addEventListener("view", () => this.#stage.lookAs(stage));
    if (parting === null) return;
    const textContent = parting ? `They part at move ${parting}` : "They part before the first move";
    const button = Object.assign(document.createElement("button"), { id: "parting", textContent });
    element("view").prepend(button);
    button.addEventListener("click", () => player.stopAt(parting));
    player.addEventListener("change", () => button.setAttribute("aria-pressed", String(player.move === parting)));
  }

  /**
   * Shows a move, and gives the cells on which it differs from the right game.
   * @param {number} move
   * @param {Sight} right
   * @param {Reeled} rightData
   * @param {Ground} rightGround
   */
  show(move, right, rightData, rightGround) {
    const own = this.#reel.sightAfter(clamp(move, this.#reel.first, this.#reel.last));
    const [ours, theirs] = [contents(own, this.#data, this.#ground), contents(right, rightData, rightGround)];
    const differing = [...new Set([...ours.keys(), ...theirs.keys()])]
      .filter((cell) => ours.get(cell) !== theirs.get(cell))
      .map((cell) => /** @type {Cell} */ (cell.split(",").map(Number)));
    this.#stage.show({ ...own, differing });
    tell("right-words", words(move, rightData, right));
    tell("twin-words", words(move, this.#data, own));
    return differing;

    /** @type {(move: number, game: Reeled, sight: Sight) => string} */
    function words(move, { firstMove, lastMove }, { made, status }) {
      if (move < firstMove) return "This move is not kept.";
      return move > lastMove ? `It has no move after ${lastMove}: ${status}` : (made?.words ?? "Before the first move.");
    }
  }
}

/**
 * All that is on each cell, as a text to compare.
 * @param {Sight} sight
 * @param {Reeled} game
 * @param {Ground} ground
 */
function contents({ actors, drawn }, game, ground) {
  /** @type {Map<string, string>} */
  const cells = new Map();
  const add = (/** @type {Cell} */ cell, /** @type {unknown} */ thing) => cells.set(String(cell), `${cells.get(String(cell)) ?? ""}|${thing}`);
  const [top, left] = ground.data.first;
  for (let row = top; row < top + ground.height; row++) {
    for (let col = left; col < left + ground.width; col++) add([row, col], ground.look([row, col]).name);
  }
  for (const [row, col, look, marks] of drawn.values()) add([row, col], [look === null ? "" : game.spots.looks[look].name, ...marks]);
  for (const { number, cell, heading, level } of [...actors].sort((one, other) => one.number - other.number)) add(cell, [number, heading, level]);
  return cells;
}
