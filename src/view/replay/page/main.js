// Puts the page together.

/* global Ground, Listing, Player, Reel, Stage, Twin, describeCell, describeUnseen, element, embedded, fillLegend, inflate,
   linkAddress, showObserved, showVariable, wireControls, wireReport, wireShortcuts, wrongMove, say */
/* exported reserve */

/**
 * @typedef {object} Reeled One game.
 * @property {number} firstMove
 * @property {number} lastMove
 * @property {number} end Its last move, be it kept or not.
 * @property {GroundData} ground
 * @property {Packed} frames
 * @property {Observed | null} observed
 * @property {{looks: Look[], changes: Packed}} spots
 */
/**
 * @typedef {object} Setting
 * @property {string} title The name of the file that it shows, if any.
 * @property {string | null} heading
 * @property {string | null} answer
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

/** Keeps room for the longest text that an element will show. @type {(id: string, text: string) => void} */
const reserve = (id, text) => element(id).parentElement?.setAttribute("data-longest", text);

/** @param {Recording} recording */
function fillPage({ title, heading, answer, introduction, notices, script, hasPicture, twin }) {
  document.body.classList.toggle("twins", twin !== null);
  document.body.classList.toggle("pictureless", !hasPicture);
  document.title = [title, heading, "tilesim"].filter(Boolean).join(" – ");
  Object.assign(element("title"), heading ? { textContent: heading } : { textContent: title, title, className: "file-name" });
  tell("file", heading && title);
  element("answer").textContent = answer;
  element("outcome").hidden = answer === null;
  tell("introduction", introduction);
  tell("notices", notices.map((notice) => say("note", { notice })).join("\n"));
  element("script").hidden = script.lines.length === 0;
  wireReport();
}

/** @param {Recording} recording */
function openReplay(recording) {
  fillPage(recording);
  const tints = recording.spots.looks;
  const ground = new Ground(recording.ground);
  const reel = new Reel(recording, ground);
  reserve("status", reel.longest(({ status }) => status));
  const player = new Player(recording.firstMove, Math.max(recording.lastMove, recording.twin?.lastMove ?? 0));
  const sightNow = () => reel.sightAfter(Math.min(player.move, reel.last));
  const stage = new Stage(/** @type {SVGSVGElement} */ (document.querySelector("#stage")), ground, tints);
  const twin = recording.twin && new Twin(recording.twin, { data: recording, ground, reel });
  twin?.follow(player, stage);
  const listing = new Listing(element("listing"), recording.script);
  fillLegend(element("legend"), ground, reel, tints);
  element("key").hidden = element("legend").childElementCount === 0;

  const cellHint = element("cell").textContent;
  const tellCell = (/** @type {Sight} */ sight) =>
    tell("cell", (twin ? twin.describe(stage.chosen) : stage.chosen && describeCell(stage.chosen, ground, sight, tints)) || cellHint);
  stage.addEventListener("choose", () => {
    tellCell(sightNow());
    if (stage.chosen) element("cell").scrollIntoView({ block: "nearest" });
  });
  player.addEventListener("change", () => {
    const sight = sightNow();
    // A screen reader cannot keep up with play.
    for (const id of ["words", "cell"]) element(id).setAttribute("aria-live", player.isPlaying ? "off" : "polite");
    stage.show({ ...sight, differing: twin?.show(player.move, sight) });
    tell("status", sight.status);
    tell("move", say("move", { number: player.move }));
    tell("words", sight.made?.words ?? (recording.ground.actor ? say("as_set_up", { world: recording.world }) : say("before_first_move")));
    tell("unseen", describeUnseen(ground, sight));
    tellCell(sight);
    showObserved(recording, player.move);
    showVariable(player.move);
    listing.mark(sight.made?.cause ?? null);
  });

  const marks = [...reel.notable, recording.twin?.parting ?? [], wrongMove() ?? []].flat().sort((one, other) => one - other);
  wireShortcuts(wireControls(player, stage, marks, reel.last), player, stage);
  linkAddress(player, recording.opening);
}

/** @param {Recording} recording */
async function start(recording) {
  const games = recording.twin ? [recording, recording.twin] : [recording];
  for (const packed of games.flatMap(({ frames, spots }) => [frames, spots.changes])) {
    if (packed.deflated) await inflate(packed);
  }
  openReplay(recording);
}

start(embedded("data"));
