// Shows the page in the language that its address asks for, as in `?lang=ko`, or that names its
// frame. Every page has this script, and it runs before any other.
{
  const wanted = new URLSearchParams(location.search).get("lang") ?? window.name;
  const other = [...document.querySelectorAll("template")].find(({ lang }) => lang === wanted);
  if (other) {
    document.documentElement.lang = other.lang;
    document.body.replaceChildren(other.content);
  }
  for (const link of document.querySelectorAll("a")) {
    const isSwitch = link.classList.contains("switch");
    // An editor's panel has no address to go to.
    if (isSwitch) link.hidden = !/^(file|https?):$/.test(location.protocol);
    if (isSwitch) link.addEventListener("click", () => (link.hash = location.hash));
    else if (other) link.search = location.search;
  }
}
