// The script, with the statement that caused the move marked.

/* exported Listing */

/**
 * @typedef {object} Script
 * @property {[number: number, text: string][]} lines Number 0 is the name of the source that follows.
 * @property {([line: number, from: number, to: number] | null)[]} places Of statements, in characters.
 */

class Listing {
  #box;
  #script;
  /** @type {number | null} */
  #cause = null;

  /**
   * @param {HTMLElement} box
   * @param {Script} script
   */
  constructor(box, script) {
    this.#box = box;
    this.#script = script;
    for (const [number, text] of script.lines) {
      const line = box.appendChild(document.createElement("div"));
      line.textContent = text;
      if (number === 0) line.className = "source";
      else line.dataset.number = String(number);
    }
    // With the focus the arrow keys scroll it, which after a click should go on stepping.
    box.addEventListener("pointerup", () => box.blur());
  }

  /** @param {number | null} cause An index into the places. */
  mark(cause) {
    if (cause === this.#cause) return;
    this.#cause = cause;
    const marked = this.#box.querySelector(".causing");
    marked?.replaceChildren(marked.textContent ?? "");
    marked?.classList.remove("causing");

    const place = cause === null ? null : this.#script.places[cause];
    if (!place) return;
    const [index, from, to] = place;
    const [line, characters] = [this.#box.children[index], [...this.#script.lines[index][1]]];
    const statement = Object.assign(document.createElement("mark"), { className: "cause" });
    statement.textContent = characters.slice(from, to).join("");
    line.replaceChildren(characters.slice(0, from).join(""), statement, characters.slice(to).join(""));
    line.classList.add("causing");
    this.#scrollTo(statement);
  }

  /** Unlike `scrollIntoView`, this leaves the page where it is. @param {HTMLElement} statement */
  #scrollTo({ offsetTop, offsetLeft, offsetHeight, offsetWidth }) {
    const box = this.#box;
    const top = offsetTop - box.scrollTop;
    if (top < 0 || top + offsetHeight > box.clientHeight) box.scrollTop = offsetTop - box.clientHeight / 2;
    box.scrollLeft = offsetLeft + offsetWidth > box.clientWidth ? offsetLeft - box.clientWidth / 3 : 0;
  }
}

