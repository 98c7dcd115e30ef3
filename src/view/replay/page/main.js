// Puts the page together.

/* global Ground, Listing, Player, Reel, Stage, Twin, describeCell, describeUnseen, element, fillLegend, linkAddress,
   wireControls, wireShortcuts */

/**
 * @typedef {object} Reeled One game.
 * @property {number} firstMove
 * @property {number} lastMove
 * @property {GroundData} ground
 * @property {Packed} frames
 * @property {{looks: Look[], changes: Packed}} spots
 */
/**
 * @typedef {object} Setting
 * @property {string} title
 * @property {string} world What the world is called.
 * @property {string | null} introduction
 * @property {string[]} notices What was left out.
 * @property {number} opening
 * @property {boolean} hasPicture
 * @property {Script} script
 * @property {TwinData | null} twin
 */
/** @typedef {Reeled & Setting} Recording */

/**
 * Shows a text, with no line break inside the name of a cell or an actor; or hides its element if there is none.
 * @param {string} id
 * @param {string | null} text
 */
function tell(id, text) {
  const unbroken = (/** @type {string} */ textContent) => Object.assign(document.createElement("span"), { className: "unbroken", textContent });
  const aroundNames = (text ?? "").split(/(\(\d+, \d+\)|\d+ [↑→↓←])/);
  element(id).replaceChildren(...aroundNames.map((piece, index) => (index % 2 ? unbroken(piece) : piece)));
  element(id).hidden = !text;
}

/** A page that is opened as a file may not use the newer clipboard. */
function copyInput() {
  getSelection()?.selectAllChildren(element("input"));
  if (document.execCommand("copy")) element("copy").textContent = "Copied";
}

/** @param {Recording} recording */
function fillPage({ title, introduction, notices, script, hasPicture, twin }) {
  document.body.classList.toggle("twins", twin !== null);
  document.body.classList.toggle("pictureless", !hasPicture);
  document.title = `${title} – tilesim`;
  Object.assign(element("title"), { textContent: title, title });
  tell("introduction", introduction);
  tell("notices", notices.map((notice) => `Note: ${notice}.`).join("\n"));
  element("script").hidden = script.lines.length === 0;
  document.querySelector("#copy")?.addEventListener("click", copyInput);
}

/** @param {Recording} recording */
function openReplay(recording) {
  fillPage(recording);
  const tints = recording.spots.looks;
  const ground = new Ground(recording.ground);
  const reel = new Reel(recording.frames, recording.spots.changes, recording.firstMove);
  const player = new Player(recording.firstMove, Math.max(recording.lastMove, recording.twin?.lastMove ?? 0));
  const sightNow = () => reel.sightAfter(Math.min(player.move, reel.last));
  const stage = new Stage(/** @type {SVGSVGElement} */ (document.querySelector("#stage")), ground, tints);
  const twin = recording.twin && new Twin(recording.twin);
  twin?.follow(player, stage);
  const listing = new Listing(element("listing"), recording.script);
  fillLegend(element("legend"), ground, reel, tints);
  element("key").hidden = element("legend").childElementCount === 0;

  const cellHint = element("cell").textContent;
  const tellCell = (/** @type {Sight} */ sight) => tell("cell", stage.chosen ? describeCell(stage.chosen, ground, sight, tints) : cellHint);
  stage.addEventListener("choose", () => {
    tellCell(sightNow());
    if (stage.chosen) element("cell").scrollIntoView({ block: "nearest" });
  });
  player.addEventListener("change", () => {
    const sight = sightNow();
    // A screen reader cannot keep up with play.
    for (const id of ["words", "cell"]) element(id).setAttribute("aria-live", player.isPlaying ? "off" : "polite");
    stage.show({ ...sight, differing: twin?.show(player.move, sight, recording, ground) });
    tell("status", sight.status);
    tell("move", `Move ${player.move}`);
    tell("words", sight.made?.words ?? (recording.ground.actor ? `The ${recording.world} as it is set up.` : "Before the first move."));
    tell("unseen", describeUnseen(ground, sight));
    tellCell(sight);
    listing.mark(sight.made?.cause ?? null);
  });

  const marks = [...reel.notable, recording.twin?.parting ?? []].flat().sort((one, other) => one - other);
  wireShortcuts(wireControls(player, stage, marks), player, stage);
  linkAddress(player, recording.opening);
}

openReplay(JSON.parse(element("data").textContent ?? ""));
