// What the game asks of the page. src/window/browser/page.rs declares these functions.
/* exported hunchPage */

/** @typedef {{id: string, name: string, box: [number, number, number, number]}} Control */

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

  /** @param {Control} control */
  function buttonFor({ id, name, box: [left, top, width, height] }) {
    const button = document.getElementById(id) ?? document.createElement("button");
    Object.assign(button, { id, tabIndex: -1, textContent: name });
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

    hasTouchScreen: () => matchMedia("(pointer: coarse)").matches,
    link: () => location.href,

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
