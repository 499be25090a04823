// Prints a document in place of the game. A phone asked to print a frame prints the page round it,
// so the document joins this page, where only a printer sees it.
/* exported hunchPrinting */

var hunchPrinting = (() => {
  /** The engine measures the canvas during printing and not again after it, so it must keep its size. */
  function onlyPaper() {
    const { clientWidth, clientHeight } = hunchPage.canvas;
    return `
      body { height: auto !important }
      body > :not(#paper, #game) { display: none !important }
      #paper { display: block }
      #game { position: fixed; top: 0; right: 0; visibility: hidden; width: ${clientWidth}px !important; height: ${clientHeight}px !important }`;
  }

  let restore = () => {};

  // A phone says `afterprint` while its dialog is still open, and draws the pages again later.
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => restore(), { capture: true });

  return {
    /** @param {string} html */
    print(html) {
      restore();
      const source = new DOMParser().parseFromString(html, "text/html");
      const ownStyles = [...document.querySelectorAll("style")];
      const ownTitle = document.title;
      const rules = [...source.querySelectorAll("style")].map((style) => style.textContent);
      const style = Object.assign(document.createElement("style"), { media: "print", textContent: rules.join("") + onlyPaper() });
      const paper = Object.assign(document.createElement("div"), { id: "paper", hidden: true });
      paper.append(...source.body.childNodes);
      for (const own of ownStyles) own.media = "screen";
      document.body.append(paper, style);
      // A browser names a PDF after the title.
      document.title = source.title;
      restore = () => {
        paper.remove();
        style.remove();
        for (const own of ownStyles) own.media = "";
        document.title = ownTitle;
        restore = () => {};
      };
      // The dialog can block, so the game ends its frame first.
      setTimeout(() => window.print());
    },
  };
})();
