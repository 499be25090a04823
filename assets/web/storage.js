// What the save needs beyond localStorage itself: news of other tabs, and a longer life.
/* exported hunchStorage */

var hunchStorage = (() => {
  let hasChanged = false;
  let hasAsked = false;

  function noteChange() {
    hasChanged = true;
    hunchPage.wake();
  }

  // No key means that everything was cleared.
  const WATCHED = [null, "hunch/save.json", "hunch/teaching.json"];
  addEventListener("storage", ({ key }) => WATCHED.includes(key) && noteChange());
  // A page that Back has brought out of the browser's cache heard nothing while it was there.
  addEventListener("pageshow", ({ persisted }) => persisted && noteChange());

  return {
    /** Whether another tab has changed the save. */
    takeChange() {
      const answer = hasChanged;
      hasChanged = false;
      return answer;
    },

    /** The name and the length of all that Hunch has stored, as JSON. */
    sizes() {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith("hunch/"));
      const size = (/** @type {string} */ key) => [key.slice("hunch/".length), localStorage.getItem(key)?.length ?? 0];
      return JSON.stringify(keys.map(size));
    },

    /** Safari clears a site after a week unused, and any browser may when the disk is full. */
    askToLast() {
      if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
      hasAsked = true;
    },
  };
})();
