// What the game asks of the page. src/window/browser/page.rs declares these functions.
/* exported hunchPage */

/** @typedef {{id: string, name: string, pressed: boolean | null, box: [number, number, number, number]}} Control */

var hunchPage = (() => {
  const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
  const dialog = /** @type {HTMLElement} */ (document.getElementById("dialog"));
  const controls = /** @type {HTMLElement} */ (document.getElementById("controls"));
  const hub = location.pathname + location.search;
  /** Keys that the game uses, and that would also scroll, search or leave the canvas. */
  const GAME_KEYS = /^(Tab|Backspace|Arrow.*|Page.*| |'|\/)$/;

  /** Wakes the game, which sleeps between inputs. */
  let wake = () => {};
  /** @type {string | undefined} */
  let newAddress;
  /** @type {string[]} */
  const pressed = [];
  let alarm = 0;
  /** @type {Uint8Array | undefined} */
  let chosenFile;
  let chosenFileName = "";
  /** Enough to see that a file is over the game's limit. */
  const MOST_FILE_BYTES = 128 * 1024 * 1024 + 1;

  // Chromium's phone emulation leaves the pixel ratio out of this size. Without it the engine
  // multiplies by the ratio itself, which is as exact when the ratio is whole.
  if (Number.isInteger(devicePixelRatio)) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }

  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && GAME_KEYS.test(event.key)) event.preventDefault();
  });
  addEventListener("focus", () => canvas.focus());
  addEventListener("paste", () => setTimeout(wake));
  addEventListener("hashchange", () => {
    if (location.hash) history.replaceState({ isAfterHub: true }, "");
    newAddress = location.hash;
    wake();
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    // Left alone, the browser would leave the game to show the file.
    event.preventDefault();
    if (/^#lab(\/|$)/.test(location.hash)) handOver(event.dataTransfer?.files[0]);
  });

  /** @param {File | undefined} file */
  async function handOver(file) {
    if (!file) return;
    // A dropped folder cannot be read, and is then refused like an empty file.
    const bytes = await file.slice(0, MOST_FILE_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
    [chosenFile, chosenFileName] = [new Uint8Array(bytes), file.name];
    wake();
  }

  /** @param {Control} control */
  function buttonFor({ id, name, pressed: isOn, box: [left, top, width, height] }) {
    const button = document.getElementById(id) ?? document.createElement("button");
    Object.assign(button, { id, tabIndex: -1, textContent: name, ariaPressed: isOn });
    button.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    button.onclick = () => {
      pressed.push(id);
      canvas.focus();
      wake();
    };
    return button;
  }

  return {
    /** @param {() => void} wakeGame */
    start(wakeGame) {
      wake = wakeGame;
      hunchLoading.finish();
      canvas.focus();
      // Offline play is a bonus: it needs HTTPS and room to store, and the game needs neither.
      keepForOffline().catch(() => {});
    },

    /** @param {number} milliseconds */
    wakeIn(milliseconds) {
      clearTimeout(alarm);
      alarm = setTimeout(wake, Math.ceil(milliseconds));
    },

    hasTouchScreen: () => matchMedia("(pointer: coarse)").matches,
    link: () => location.href,

    localDate() {
      const now = new Date();
      return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
    },

    secondsLeftToday: () => Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000),

    /**
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
    },

    chooseFile() {
      const picker = Object.assign(document.createElement("input"), { type: "file" });
      picker.onchange = () => handOver(picker.files?.[0]);
      picker.click();
    },

    takeChosenFile() {
      const bytes = chosenFile;
      chosenFile = undefined;
      return bytes;
    },

    chosenFileName: () => chosenFileName,

    takeNewAddress() {
      const address = newAddress;
      newAddress = undefined;
      return address;
    },

    /**
     * Keeps the hub one step back from any program.
     * @param {string} address empty for the hub
     */
    showAddress(address) {
      if (history.state?.isAfterHub) {
        history.replaceState(history.state, "", hub + address);
      } else {
        history.replaceState(null, "", hub);
        if (address) history.pushState({ isAfterHub: true }, "", hub + address);
      }
    },

    /** @param {string} text */
    announce(text) {
      dialog.textContent = text;
    },

    /** @param {string} json a list of Control */
    showControls(json) {
      const wanted = /** @type {Control[]} */ (JSON.parse(json)).map(buttonFor);
      // Buttons that stay are left in place, so that a screen reader keeps its position.
      for (const old of [...controls.children]) {
        if (!wanted.some((button) => button === old)) old.remove();
      }
      wanted.forEach((button, index) => {
        if (controls.children[index] !== button) controls.insertBefore(button, controls.children[index] ?? null);
      });
    },

    takePressedControl: () => pressed.shift(),
  };
})();
