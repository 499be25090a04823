// The canvas, its keys, and the clock. src/window/browser/page.rs declares what the game calls,
// here and in the files beside this one.
/* exported hunchPage */

/** @typedef {[left: number, top: number, width: number, height: number]} Box in CSS pixels */

var hunchPage = (() => {
  const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
  /** Keys that the game uses, and that would also scroll, search or leave the canvas. */
  const GAME_KEYS = /^(Tab|Backspace|Arrow.*|Page.*| |'|\/)$/;

  let wake = () => {};
  let alarm = 0;
  /** The date that the game last asked for and was given. */
  let knownDate = "";

  // Chromium's phone emulation leaves the pixel ratio out of this size. Without it the engine
  // multiplies by the ratio itself, which is as exact when the ratio is whole.
  if (Number.isInteger(devicePixelRatio)) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }

  function takeFreeFocus() {
    if (document.activeElement === document.body) canvas.focus();
  }

  function localDate() {
    const now = new Date();
    return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
  }

  // The game's alarm for midnight stands still while the device sleeps. Looking draws no frame.
  setInterval(() => {
    if (localDate() !== knownDate) wake();
  }, 1000);

  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && GAME_KEYS.test(event.key)) event.preventDefault();
  });
  addEventListener("focus", takeFreeFocus);
  addEventListener("paste", () => setTimeout(wake));

  return {
    canvas,
    /** Wakes the game, which sleeps between inputs. */
    wake: () => wake(),

    /** @param {() => void} wakeGame */
    start(wakeGame) {
      wake = wakeGame;
      hunchLoading.finish();
      hunchInbox.afterStart();
      takeFreeFocus();
    },

    /**
     * @param {HTMLElement} element
     * @param {Box} box
     */
    place(element, [left, top, width, height]) {
      Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    },

    /**
     * Leaves those that stay in place, so that they keep the focus and a screen reader's position.
     * @param {HTMLElement} parent
     * @param {HTMLElement[]} wanted
     */
    setChildren(parent, wanted) {
      for (const old of [...parent.children].filter((old) => !wanted.some((child) => child === old))) {
        if (old === document.activeElement) canvas.focus();
        old.remove();
      }
      wanted.forEach((child, index) => {
        if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
      });
    },

    /** @param {number} milliseconds */
    wakeIn(milliseconds) {
      clearTimeout(alarm);
      alarm = setTimeout(wake, Math.ceil(milliseconds));
    },

    hasTouchScreen: () => matchMedia("(pointer: coarse)").matches,
    canBeTouched: () => navigator.maxTouchPoints > 0,

    localDate() {
      knownDate = localDate();
      return knownDate;
    },

    secondsLeftToday: () => Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000),
  };
})();
