// What a problem observes of its state, after the move that is shown.

/* global element, say */
/* exported showObserved */

/**
 * @typedef {object} Observed
 * @property {string[]} words
 * @property {number} first The move of the first frame.
 * @property {(string | null)[][]} frames A value for each of the words, or null where it has not changed.
 */

/**
 * @param {Reeled} game
 * @param {number} move
 * @returns {string[] | null} Null for a move that was not kept.
 */
function observedAfter({ observed, lastMove }, move) {
  const position = Math.min(move, lastMove) - (observed?.first ?? 0);
  if (!observed?.frames[position]) return null;
  return observed.words.map((_, which) => {
    let latest = position;
    while (observed.frames[latest][which] === null) latest -= 1;
    return observed.frames[latest][which] ?? "";
  });
}

/**
 * A twin's value is shown only where it differs.
 * @param {Recording} recording
 * @param {number} move
 */
function showObserved(recording, move) {
  const make = (/** @type {string} */ tag, /** @type {string} */ textContent, className = "") =>
    Object.assign(document.createElement(tag), { textContent, className });
  const value = (/** @type {string} */ text) => make("dd", text, text.includes("\n") ? "rows" : "");
  const right = observedAfter(recording, move);
  const wrong = recording.twin && observedAfter(recording.twin, move);
  const entries = (recording.observed?.words ?? []).flatMap((words, which) => {
    const differs = wrong && right && wrong[which] !== right[which];
    const twin = differs ? [make("dt", say("observed_by_solution", { words }), "differs"), value(wrong[which])] : [];
    return right ? [make("dt", words), value(right[which]), ...twin] : [];
  });
  element("observations").replaceChildren(...entries);
  element("unobserved").hidden = right !== null;
  element("observed").hidden = !recording.observed;
}
