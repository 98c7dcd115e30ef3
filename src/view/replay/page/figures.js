// Actors and signs. Each is drawn around the origin, for a cell of one unit.

/* global ARROWS, caption, shape */
/* exported drawStack, drawLandmark, drawOutline, drawAlertSign, drawBurst */

/**
 * One actor is a disc with a nose. Several are bars, the bottom one lowest.
 * @param {Element} place
 * @param {Actor[]} stack Bottom first.
 * @param {boolean} numbered
 * @param {(actor: Actor) => string} roleOf Gives a class for its colour.
 */
function drawStack(place, stack, numbered, roleOf) {
  const TALLEST = 6;
  const groupFor = (/** @type {Actor} */ actor) =>
    shape(place, "g", { class: `actor ${roleOf(actor)}`, "data-number": actor.number });
  if (stack.length === 1) return drawDisc(groupFor(stack[0]), stack[0], numbered);

  // Of a taller stack, one bar stands for those just below the top.
  const bars = stack.length > TALLEST ? [...stack.slice(0, TALLEST - 2), null, ...stack.slice(-1)] : stack;
  const height = Math.min(0.34, 0.9 / bars.length);
  bars.forEach((actor, index) => {
    const group = actor ? groupFor(actor) : shape(place, "g", { class: "actor" });
    const text = actor ? `${actor.number} ${ARROWS[actor.heading]}` : `+${stack.length - TALLEST + 1}`;
    const y = (bars.length / 2 - index - 0.5) * height;
    shape(group, "rect", { x: -0.31, y: y - 0.47 * height, width: 0.62, height: 0.94 * height, rx: 0.05 });
    caption(group, text, [0, y], Math.min(0.8 * height, 0.9 / text.length));
  });
}

/**
 * @param {Element} group
 * @param {Pick<Actor, "number" | "heading">} actor
 * @param {boolean} numbered
 */
function drawDisc(group, { number, heading }, numbered) {
  const d = numbered ? "M0-.47L.231-.191A.3 .3 0 1 1-.231-.191z" : "M0-.4L.192-.144A.24 .24 0 1 1-.192-.144z";
  shape(group, "path", { d, transform: `rotate(${90 * heading})` });
  if (numbered) caption(group, String(number), [0, 0], Math.min(0.38, 0.76 / String(number).length));
}

/** @param {Element} place */
function drawLandmark(place) {
  shape(place, "path", { class: "landmark", d: "M0-.26L.24-.04V.22H-.24V-.04z" });
}

/**
 * @param {Element} place
 * @param {string} kind
 */
function drawOutline(place, kind) {
  shape(place, "rect", { class: kind, x: -0.5, y: -0.5, width: 1, height: 1 });
}

/** @param {Element} place */
function drawAlertSign(place) {
  const sign = shape(place, "g", { class: "alert-sign" });
  shape(sign, "circle", { r: 0.4 });
  caption(sign, "!", [0, 0], 0.64);
}

/** @param {Element} place */
function drawBurst(place) {
  const CORNERS = 20;
  const points = Array.from({ length: CORNERS }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / CORNERS, index % 2 ? 0.38 : 0.52];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  shape(place, "polygon", { class: "burst", points: points.join(" ") });
}

