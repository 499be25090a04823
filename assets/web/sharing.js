// Copy and Share. Where the browser refuses both, the text is shown for the player to copy.
/* exported hunchSharing */

var hunchSharing = (() => {
  const byHand = /** @type {HTMLDialogElement} */ (document.getElementById("by-hand"));
  const area = /** @type {HTMLTextAreaElement} */ (byHand.querySelector("textarea"));

  /** @type {string | undefined} */
  let copied;

  byHand.addEventListener("close", () => hunchPage.canvas.focus());
  byHand.addEventListener("copy", (event) => event.stopPropagation());
  // The key that opened it may still be held.
  byHand.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  /**
   * The old way, which needs neither HTTPS nor a frame's permission. If it fails, the text stays up.
   * @param {string} text
   */
  function copyAsSelection(text) {
    area.value = text;
    if (!byHand.open) byHand.showModal();
    area.focus();
    area.setSelectionRange(0, text.length);
    const isCopied = document.execCommand?.("copy");
    if (isCopied) byHand.close();
    return isCopied;
  }

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyAsSelection(text)) return;
    }
    copied = text;
    hunchPage.wake();
  }

  return {
    copy,
    canShare: () => typeof navigator.share === "function" && (navigator.canShare?.({ text: document.title }) ?? true),

    /** @param {string} text */
    share(text) {
      // An AbortError is the player's own change of mind.
      navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy(text)));
    },

    /**
     * @param {string} advice
     * @param {string} close
     */
    setWords(advice, close) {
      /** @type {HTMLElement} */ (byHand.querySelector("label")).textContent = advice;
      /** @type {HTMLElement} */ (byHand.querySelector("button")).textContent = close;
    },

    /** The text that has reached the clipboard. */
    takeCopied() {
      const text = copied;
      copied = undefined;
      return text;
    },
  };
})();
