// A real <input> or <textarea> over each of the game's text fields, which brings the device's own keyboard,
// paste, input methods and password managers.
//
// Keys keep their order because only one side has the focus. Enter, Esc and Tab give it to the
// canvas, where the game takes whatever is typed ahead, and it comes back once the game has caught up.
/* exported hunchFields */

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string} label
 * @property {string} value
 * @property {string} autocomplete
 * @property {boolean} isSecret
 * @property {boolean} hasLines
 * @property {boolean} isList Enter starts a new line in it
 * @property {boolean} isRefused
 * @property {Box} box
 * @property {[above: number, below: number]} hidden how much has scrolled out of its card
 * @property {{fontSize: string, color: string, backgroundColor: string}} style
 */

var hunchFields = (() => {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("fields"));
  const LONGEST_TEXT = 1000;

  /** @type {{field: string, value: string, key?: string, shift?: boolean}[]} */
  const reports = [];
  let lastFocused = "";

  /**
   * @param {EventTarget | null} input
   * @param {KeyboardEvent | {key: string, shiftKey?: boolean}} [press] a key for the game to act on
   */
  function report(input, press) {
    if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return;
    reports.push({ field: input.id, value: input.value, key: press?.key, shift: press?.shiftKey });
    if (press) hunchPage.canvas.focus();
    hunchPage.wake();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // Safari has ended a composition by the time of the Enter that ends it, and marks that with 229.
    const isOthers = event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey || event.altKey;
    if (isOthers || !["Enter", "Escape", "Tab"].includes(event.key)) return;
    if (event.key === "Enter" && event.target instanceof HTMLTextAreaElement && (event.shiftKey || event.target.dataset.list === "true" || hunchPage.hasTouchScreen())) return;
    event.preventDefault();
    if (event.repeat && event.key !== "Tab") return;
    const input = /** @type {HTMLInputElement} */ (event.target);
    const next = /** @type {HTMLInputElement | null} */ (event.shiftKey ? input.previousElementSibling : input.nextElementSibling);
    // A phone has no Tab key, and its keyboard would close if the focus went by way of the canvas.
    const movesOn = event.key === "Tab" || (event.key === "Enter" && hunchPage.hasTouchScreen() && !next?.value);
    if (next && movesOn) next.focus({ preventScroll: true });
    else report(input, event);
  }

  form.addEventListener("keydown", onKey);
  for (const type of ["input", "change", "focusin"]) form.addEventListener(type, ({ target }) => report(target));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    report(form.lastElementChild, { key: "Enter" });
  });
  // The game listens for these on the whole document, and would paste a second time.
  for (const type of ["paste", "cut", "copy"]) form.addEventListener(type, (event) => event.stopPropagation());

  // A phone's keyboard covers the page without resizing it, so the game is fitted into what is left.
  for (const type of ["resize", "scroll"]) {
    window.visualViewport?.addEventListener(type, () => {
      const { height, offsetTop, scale } = /** @type {VisualViewport} */ (visualViewport);
      const isCovered = Math.abs(scale - 1) < 0.01 && height < document.documentElement.clientHeight - 1;
      document.body.style.cssText = isCovered ? `top:${offsetTop}px;height:${height}px` : "";
    });
  }

  /**
   * @param {Field} field
   * @param {number} index
   * @param {Field[]} all
   */
  function inputFor({ id, label, value, autocomplete, isSecret, hasLines, isList, isRefused, box, hidden: [above, below], style }, index, all) {
    const input = /** @type {HTMLInputElement | null} */ (document.getElementById(id)) ?? document.createElement(hasLines ? "textarea" : "input");
    const wanted = {
      id,
      name: autocomplete === "off" ? "text" : autocomplete,
      type: isSecret ? "password" : "text",
      "aria-label": label,
      "aria-invalid": isRefused,
      autocomplete,
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: false,
      inputmode: autocomplete === "email" ? "email" : "text",
      ...(hasLines ? { wrap: "off", "data-list": isList } : { enterkeyhint: index + 1 < all.length ? "next" : "go", maxlength: LONGEST_TEXT }),
    };
    // Setting what is already so would move the cursor, or end a composition.
    for (const [name, setting] of Object.entries(wanted)) {
      if (input.getAttribute(name) !== String(setting)) input.setAttribute(name, String(setting));
    }
    if (input.value !== value) input.value = value;
    hunchPage.place(input, box);
    Object.assign(input.style, style, { clipPath: `inset(${above}px 0 ${below}px)` });
    return input;
  }

  return {
    /** @param {Uint8Array<ArrayBuffer>} bytes the game's own, which spares a download */
    useFont: (bytes) => document.fonts.add(new FontFace("Hunch", bytes)),

    /** @param {string} json a list of Field */
    show(json) {
      hunchPage.setChildren(form, /** @type {Field[]} */ (JSON.parse(json)).map(inputFor));
    },

    /**
     * The game has caught up with the keys.
     * @param {string} id of the field that has its focus, or empty
     */
    focus(id) {
      // On a phone, a keyboard that the player has put away stays away.
      const isWanted = id !== lastFocused || !hunchPage.hasTouchScreen();
      lastFocused = id;
      if (isWanted && document.hasFocus() && document.activeElement === hunchPage.canvas) {
        document.getElementById(id)?.focus({ preventScroll: true });
      }
    },

    takeReport: () => reports.length ? JSON.stringify(reports.shift()) : undefined,
  };
})();
