// The report that stands around the game of a failure: its buttons, and the solution's variable.

/* global element, say */
/* exported showVariable, wireReport, wrongMove */

function wireReport() {
  // A page that is opened as a file may not use the newer clipboard.
  document.querySelector("#copy")?.addEventListener("click", () => {
    getSelection()?.selectAllChildren(element("input"));
    if (document.execCommand("copy")) element("copy").textContent = say("copied");
  });
  for (const button of document.querySelectorAll(".more")) {
    const label = button.textContent;
    button.addEventListener("click", () => {
      const isOpen = element(button.getAttribute("aria-controls") ?? "").classList.toggle("open");
      button.setAttribute("aria-expanded", String(isOpen));
      button.textContent = isOpen ? say("show_fewer") : label;
      if (!isOpen) button.scrollIntoView({ block: "nearest" });
    });
  }
}


/** The first move after which the solution's variable is wrong, if the page has one. */
function wrongMove() {
  const move = document.querySelector("#variable")?.getAttribute("data-wrong");
  return move ? Number(move) : null;
}

/** @param {number} move */
function showVariable(move) {
  const shown = document.querySelector(`#variable [data-move="${move}"]`) ?? document.querySelector("#variable [data-move='']");
  for (const part of document.querySelectorAll("#variable [data-move]")) part.toggleAttribute("hidden", part !== shown);
}
