// The canvas as text and buttons, for screen readers, and for what needs a real press.
/* exported hunchMirror */

/** @typedef {{copy?: string, share?: string, pickFile?: {}}} Errand */
/** @typedef {{id: string, name: string, pressed: boolean | null, box: Box, errand: Errand | null}} Control */

var hunchMirror = (() => {
  const dialog = /** @type {HTMLElement} */ (document.getElementById("dialog"));
  const remark = /** @type {HTMLElement} */ (document.getElementById("remark"));
  const controls = /** @type {HTMLElement} */ (document.getElementById("controls"));
  /** A press that comes sooner than this after its button was meant for the screen before. */
  const TOO_SOON_MS = 300;

  /** @type {string[]} */
  const pressed = [];

  /** @param {string} id */
  function newButton(id) {
    const button = Object.assign(document.createElement("button"), { id, tabIndex: -1 });
    const shown = performance.now();
    button.addEventListener("click", (event) => {
      hunchPage.canvas.focus();
      if (event.detail > 0 && event.timeStamp - shown < TOO_SOON_MS) event.stopImmediatePropagation();
    });
    return button;
  }

  /** @param {Control} control */
  function buttonFor({ id, name, pressed: isOn, box, errand }) {
    const button = document.getElementById(id) ?? newButton(id);
    Object.assign(button, { textContent: name, ariaPressed: isOn, className: errand ? "takes-presses" : "" });
    hunchPage.place(button, box);
    button.onclick = () => {
      if (errand?.copy) return hunchSharing.copy(errand.copy);
      if (errand?.share) return hunchSharing.share(errand.share);
      if (errand?.pickFile) hunchFiles.chooseAhead();
      pressed.push(id);
      hunchPage.wake();
    };
    return button;
  }

  return {
    /** @param {string} text */
    announce(text) {
      dialog.textContent = text;
    },

    /** @param {string} text */
    remark(text) {
      remark.textContent = text;
    },

    /** @param {string} json a list of Control */
    showControls(json) {
      hunchPage.setChildren(controls, /** @type {Control[]} */ (JSON.parse(json)).map(buttonFor));
    },

    takePressed: () => pressed.shift(),
  };
})();
