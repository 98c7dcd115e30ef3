// Gives back the texts that `packing.rs` packed.

/* exported unpack */

/** @typedef {{patterns: string[], stream: string}} Packed */

/**
 * @param {Packed} packed
 * @returns {Generator<string>}
 */
function* unpack({ patterns, stream }) {
  const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const BASE = 32;
  let at = 0;

  // Numbers can exceed 32 bits, so there are no bitwise operators here.
  function readNumber() {
    let value = 0;
    for (let weight = 1, digit = BASE; digit >= BASE; weight *= BASE) {
      digit = DIGITS.indexOf(stream[at++]);
      value += weight * (digit % BASE);
    }
    return value % 2 ? (1 - value) / 2 : value / 2;
  }

  const uses = patterns.map((pattern) => {
    const pieces = pattern.split("0");
    return { pieces, numbers: pieces.slice(1).map(() => 0) };
  });
  while (at < stream.length) {
    const { pieces, numbers } = uses[readNumber()];
    let text = pieces[0];
    for (let hole = 0; hole < numbers.length; hole++) {
      numbers[hole] += readNumber();
      text += numbers[hole] + pieces[hole + 1];
    }
    yield text;
  }
}

