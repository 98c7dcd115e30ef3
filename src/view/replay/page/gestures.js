// Turns mouse, wheel and fingers into taps, pans and zooms.

/* exported watchGestures */

/**
 * @typedef {object} Gestures
 * @property {(event: MouseEvent) => Point} locate Gives the pixel that the others are told of.
 * @property {(pixel: Point) => void} tap
 * @property {(pixels: Point, isPinch: boolean) => void} pan
 * @property {(factor: number, pixel: Point) => boolean} zoom Says whether the gesture was of any use.
 */

/**
 * @param {SVGElement} surface
 * @param {Gestures} gestures
 */
function watchGestures(surface, { locate, tap, pan, zoom }) {
  /** A press that moves fewer pixels than this is a tap. */
  const SLACK = 6;
  /** How far a wheel turns to double the scale, in pixels, lines and pages. */
  const DOUBLING = [240, 7, 2];
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let isTap = false;

  /** The middle of the first two pointers, and how far apart they are. */
  function grip() {
    const [one, other = one] = pointers.values();
    /** @type {Point} */
    const middle = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
    return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) };
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, locate(event));
    isTap = pointers.size === 1;
  });

  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), locate(event)];
    if (!from || (isTap && Math.hypot(to[0] - from[0], to[1] - from[1]) < SLACK)) return;
    isTap = false;
    const before = grip();
    pointers.set(event.pointerId, to);
    const { middle, spread } = grip();
    pan([middle[0] - before.middle[0], middle[1] - before.middle[1]], pointers.size > 1);
    if (before.spread > 0 && spread > 0) zoom(spread / before.spread, middle);
  });

  surface.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && isTap) tap(locate(event));
  });
  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  // One finger may scroll the page, but two are always a pinch.
  surface.addEventListener("touchmove", (event) => {
    if (event.touches.length > 1 && event.cancelable) event.preventDefault();
  }, { passive: false });

  surface.addEventListener("wheel", (event) => {
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    const doublings = (-event.deltaY * (event.ctrlKey ? 3 : 1)) / DOUBLING[event.deltaMode];
    if (zoom(2 ** doublings, locate(event)) || event.ctrlKey) event.preventDefault();
  }, { passive: false });
}

