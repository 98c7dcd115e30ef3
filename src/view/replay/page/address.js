// Keeps the move in the address, as in `#move=12`, so that a link or a reload opens on it.

/* exported linkAddress */

/**
 * @param {Player} player
 * @param {number} opening The move for an address that names none.
 */
function linkAddress(player, opening) {
  // Browsers refuse a flood of changes, Safari at 100 in ten seconds. So each change is paid for
  // from an allowance that grows with time, and playing leaves some for the pause that follows it.
  const [MOST_SAVED, KEPT_FOR_PAUSE, MILLISECONDS_EACH] = [30, 5, 150];
  let [allowance, counted, timer] = [MOST_SAVED, 0, 0];

  const read = () => player.stopAt(Number(/^#move=(-?\d+)$/.exec(location.hash)?.[1] ?? opening));

  function write() {
    clearTimeout(timer);
    const [hash, now] = [`#move=${player.move}`, performance.now()];
    if (location.hash === hash) return;
    allowance = Math.min(MOST_SAVED, allowance + (now - counted) / MILLISECONDS_EACH);
    counted = now;
    if (allowance < 1 + (player.isPlaying ? KEPT_FOR_PAUSE : 0)) {
      timer = setTimeout(write, MILLISECONDS_EACH);
    } else {
      allowance--;
      history.replaceState(null, "", hash);
    }
  }

  read();
  // In the playground's frame it has no address of its own.
  if (location.protocol === "about:") return;
  player.addEventListener("change", write);
  addEventListener("hashchange", read);
  resumeAfterReload(player);
  // An address that names no move of this game is put right.
  if (location.hash) write();
}

/** During play the address lags a little, so the very move is handed over a reload apart from it. @param {Player} player */
function resumeAfterReload(player) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    const [storage, key] = [sessionStorage, `tilesim ${location.pathname}`];
    if (arrival?.type === "reload" && location.hash && key in storage) player.stopAt(Number(storage[key]));
    addEventListener("pagehide", () => storage.setItem(key, String(player.move)));
  } catch {
    // Where storage is forbidden, the address is near enough.
  }
}

