// Files that the player saves, picks or drops.
/* exported hunchFiles */

var hunchFiles = (() => {
  /** Enough to see that a file is over the game's limit. */
  const MOST_BYTES = 128 * 1024 * 1024 + 1;

  /** @type {Uint8Array | undefined} */
  let chosen;
  let chosenName = "";
  /** @type {HTMLInputElement | undefined} */
  let picker;
  let isAheadOfGame = false;

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length && event.target instanceof Element && event.target.matches("input, textarea")) return;
    // Left alone, the browser would leave the game to show the file.
    event.preventDefault();
    // On the hub, a stray drop would be taken for a save to import.
    if (location.hash) handOver(event.dataTransfer?.files[0]);
  });

  /** @param {File | undefined} file */
  async function handOver(file) {
    picker?.remove();
    if (!file) return;
    // A dropped folder cannot be read, and is then refused like an empty file.
    const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
    [chosen, chosenName] = [new Uint8Array(bytes), file.name];
    hunchPage.wake();
  }

  function openPicker() {
    picker?.remove();
    picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    picker.onchange = picker.oncancel = () => handOver(picker?.files?.[0]);
    // An iPhone loses the file of a picker that is not on the page.
    document.body.append(picker);
    picker.click();
  }

  return {
    /**
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: name.endsWith(".csv") ? "text/csv" : name.endsWith(".html") ? "text/html" : "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
    },

    /** Safari opens a picker only inside the tap, and the game asks for one a frame later. */
    chooseAhead() {
      isAheadOfGame = true;
      openPicker();
    },

    choose() {
      if (!isAheadOfGame) openPicker();
      isAheadOfGame = false;
    },

    takeChosen() {
      const bytes = chosen;
      chosen = undefined;
      return bytes;
    },

    chosenName: () => chosenName,
  };
})();
