// Plays the recorded frames on the stage, and wires up the controls.

/* global Stage, ARROWS */

/**
 * The state after one move, as what changed. Words and status are indices into the phrases;
 * changes are five numbers an actor: its number, row, column, heading and level.
 * @typedef {[words: number[], status: number, changes: number[], mover: number,
 *   focus: Spot | 0, entered: Spot | 0, alert: Spot | 0, notable: number]} Frame
 */
/**
 * @typedef {Ground & {title: string, world: string, actor: string, notices: string[], opening: number,
 *   skipped: number, phrases: string[], frames: Frame[], lines: [number, string][], causes: number[]}} Recording
 */

const MOST_MARKS = 60;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @type {Recording} */
const recording = JSON.parse(element("data").textContent ?? "");
const { frames: reel, phrases, skipped } = recording;
const lastMove = skipped + reel.length - 1;
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const stage = new Stage(/** @type {SVGSVGElement} */ (document.querySelector("svg")), recording);

/** @type {Map<number, Actor>} */
const actors = new Map();
/** For each frame that has been applied, the actors that it replaced. @type {[number, Actor | undefined][][]} */
const replaced = [];
/** @type {Leg[]} */
const trail = [];
/** @type {Spot | 0} */
let chosen = 0;
let timer = 0;
let addressTimer = 0;

const currentMove = () => skipped + replaced.length - 1;

/** @param {Frame} frame */
const wordsOf = ([words]) => words.map((index) => phrases[index]).join("");

function applyFrame() {
  const [, , changes, mover, focus, entered] = reel[replaced.length];
  const from = actors.get(mover);
  if (entered && focus && from) trail[replaced.length] = { from, entered, to: focus };
  /** @type {[number, Actor | undefined][]} */
  const old = [];
  for (let at = 0; at < changes.length; at += 5) {
    const [number, row, col, heading, level] = changes.slice(at, at + 5);
    old.push([number, actors.get(number)]);
    actors.set(number, { number, spot: [row, col], heading, level });
  }
  replaced.push(old);
}

function revertFrame() {
  for (const [number, actor] of replaced.pop() ?? []) {
    if (actor) actors.set(number, actor);
    else actors.delete(number);
  }
}

/** @param {number} move */
function seek(move) {
  const target = Math.max(skipped, Math.min(lastMove, Math.round(move) || 0));
  while (currentMove() < target) applyFrame();
  while (currentMove() > target) revertFrame();
  render();
}

/** Seeks as the reader asked: the address follows, so that a link opens on this move. @param {number} move */
function go(move) {
  chosen = stage.span < stage.side ? 0 : chosen;
  seek(move);
  clearTimeout(addressTimer);
  // Browsers refuse a flood of changes to the address.
  if (timer) addressTimer = setTimeout(writeAddress, 250);
  else writeAddress();
}

function writeAddress() {
  try {
    history.replaceState(null, "", `#move=${currentMove()}`);
  } catch {
    addressTimer = setTimeout(writeAddress, 1000);
  }
}

function readAddress() {
  seek(Number(/\d+/.exec(location.hash)?.[0] ?? recording.opening));
}

function render() {
  const index = currentMove() - skipped;
  const [, status, , mover, focus, , alert] = reel[index];
  const visible = [...actors.values()].filter(({ spot: [row, col] }) => recording.tiles[row]?.[col]);
  const inView = (/** @type {Spot | 0} */ spot) => (spot && recording.tiles[spot[0]]?.[spot[1]] ? spot : 0);
  stage.draw({ actors: visible, mover, focus: inView(focus), alert: inView(alert), chosen, trail: trail.slice(0, index + 1).filter(Boolean) });

  element("status").textContent = phrases[status];
  element("move").textContent = `Move ${currentMove()}`;
  element("words").textContent = wordsOf(reel[index]) || `The ${recording.world} as it is set up.`;
  field("slider").value = field("jump").value = String(currentMove());
  if (chosen) element("cell").textContent = describe(chosen, visible);
  highlight(recording.causes[index - 1] ?? -1);
}

/**
 * @param {Spot} spot
 * @param {Actor[]} visible
 */
function describe(spot, visible) {
  const [row, col] = [recording.firstRow + spot[0], recording.firstCol + spot[1]];
  const stack = visible.filter((actor) => String(actor.spot) === String(spot)).sort((one, other) => one.level - other.level);
  const names = stack.map(({ number, heading }) => `${recording.actor}${recording.numbered ? ` ${number}` : ""} ${ARROWS[heading]}`);
  const contents = names.length === 0 ? "" : `${names.length > 1 ? " From the bottom:" : " On it:"} ${names.join(", ")}`;
  return `(${recording.cartesian ? `${col}, ${row}` : `${row}, ${col}`}) is ${stage.look(spot).name}.${contents}`;
}

/** @param {number} index */
function highlight(index) {
  const listing = element("listing");
  listing.querySelector(".cause")?.classList.remove("cause");
  const line = listing.children[index];
  if (!(line instanceof HTMLElement)) return;
  line.classList.add("cause");
  const top = line.offsetTop - listing.scrollTop;
  if (top < 0 || top + line.offsetHeight > listing.clientHeight) listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
}

function pause() {
  clearInterval(timer);
  timer = 0;
  element("play").textContent = "Play";
}

function play() {
  const MOST_DRAWS_A_SECOND = 25;
  pause();
  if (currentMove() === lastMove) go(skipped);
  const moves = Math.ceil(Number(speed.value) / MOST_DRAWS_A_SECOND);
  element("play").textContent = "Pause";
  timer = setInterval(() => {
    if (currentMove() + moves >= lastMove) pause();
    go(currentMove() + moves);
  }, (1000 * moves) / Number(speed.value));
}

/** @param {number} move */
function stopAt(move) {
  pause();
  go(move);
}

function toggle() {
  if (timer) stopAt(currentMove());
  else play();
}

/** @param {number} notches */
function changeSpeed(notches) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + notches));
  if (timer) play();
}

/** @param {number} factor */
function zoom(factor) {
  if (stage.canZoom) stage.zoom(factor);
  render();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const stride = event.shiftKey ? 10 : 1;
  /** @type {Record<string, () => void>} */
  const actions = {
    " ": toggle,
    ArrowLeft: () => stopAt(currentMove() - stride),
    ArrowRight: () => stopAt(currentMove() + stride),
    Home: () => stopAt(skipped),
    End: () => stopAt(lastMove),
    "[": () => changeSpeed(-1),
    "]": () => changeSpeed(1),
    "+": () => zoom(2),
    "=": () => zoom(2),
    "-": () => zoom(0.5),
    g: () => field("jump").select(),
  };
  const isTyping = event.target === element("jump") || event.target === speed;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !(event.key in actions)) return;
  event.preventDefault();
  actions[event.key]();
}

function fillPage() {
  document.title = `${recording.title} – tilesim`;
  element("title").textContent = recording.title;
  element("total").textContent = `of ${lastMove}`;
  element("notices").textContent = recording.notices.map((notice) => `Note: ${notice}.`).join("\n");
  element("notices").hidden = recording.notices.length === 0;
  element("script").hidden = recording.lines.length === 0;
  element("zoom").hidden = !stage.canZoom;
  field("jump").style.width = `${String(lastMove).length + 5}ch`;
  for (const id of ["slider", "jump"]) Object.assign(field(id), { min: skipped, max: lastMove });
  for (const [number, text] of recording.lines) {
    const line = element("listing").appendChild(document.createElement("div"));
    line.textContent = text;
    if (number === 0) line.className = "source";
    else line.dataset.number = String(number);
  }
  const notable = [...reel.keys()].filter((index) => reel[index][7]);
  for (const index of notable.slice(-MOST_MARKS)) {
    const mark = element("marks").appendChild(document.createElement("button"));
    mark.textContent = "▼";
    mark.title = mark.ariaLabel = `Move ${skipped + index}: ${wordsOf(reel[index])}`;
    mark.style.left = `${(100 * index) / Math.max(1, reel.length - 1)}%`;
    mark.onclick = () => stopAt(skipped + index);
  }
}

function wireControls() {
  element("first").onclick = () => stopAt(skipped);
  element("back").onclick = () => stopAt(currentMove() - 1);
  element("play").onclick = toggle;
  element("next").onclick = () => stopAt(currentMove() + 1);
  element("last").onclick = () => stopAt(lastMove);
  element("zoom-in").onclick = () => zoom(2);
  element("zoom-out").onclick = () => zoom(0.5);
  element("slider").oninput = () => stopAt(Number(field("slider").value));
  element("jump").onchange = () => stopAt(Number(field("jump").value));
  speed.onchange = () => changeSpeed(0);
  stage.svg.onclick = (event) => {
    chosen = stage.spotAt(event);
    render();
  };
  addEventListener("keydown", onKey);
  addEventListener("hashchange", readAddress);
}

fillPage();
wireControls();
readAddress();
