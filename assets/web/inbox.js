// Result links, until they are in the save. A hidden tab draws no frames, so its game never runs.
// Each tab therefore leaves its link in localStorage, under a key of its own that no other write can
// overwrite, and a tab that is in view adds them all while it holds a Web Lock.
/* exported hunchInbox */

var hunchInbox = (() => {
  const PREFIX = "hunch-inbox/";
  /** A write to localStorage reaches the other tabs a little later, so the lock outlasts it. */
  const SETTLE_MS = 500;
  /** A tab whose game has stopped must not keep the others waiting. */
  const LONGEST_TURN_MS = 20_000;

  let hasStarted = false;
  let isDelivering = false;
  let endFirstTurn = () => {};
  /** @type {string | undefined} */
  let offered;
  /** @type {(areSaved: boolean) => void} */
  let answer = () => {};

  const isResultLink = () => /^#result\//i.test(location.hash);

  /** @param {number} milliseconds */
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  /** @param {boolean} isHidden */
  async function untilHiddenIs(isHidden) {
    while (document.hidden !== isHidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
  }

  /**
   * Waits until this tab is in view and has the lock. The lock goes if the tab is hidden again.
   * @returns {Promise<() => void>} what gives the lock back
   */
  async function takeTurn() {
    await untilHiddenIs(false);
    return new Promise((begin) => {
      const hold = () => Promise.race([new Promise((end) => begin(() => end(undefined))), untilHiddenIs(true), pause(LONGEST_TURN_MS)]);
      // Plain HTTP has no locks, and a sandboxed frame is refused them.
      (navigator.locks?.request("hunch-save", hold) ?? hold()).catch(hold);
    });
  }

  function waitingKeys() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {
      return [];
    }
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<boolean>} whether the game has saved their links
   */
  function offer(keys) {
    offered = keys.map((key) => key.slice(PREFIX.length)).join("\n");
    hunchPage.wake();
    return new Promise((resolve) => (answer = resolve));
  }

  async function deliver() {
    if (!hasStarted || isDelivering || !waitingKeys().length) return;
    isDelivering = true;
    const endTurn = await takeTurn();
    const keys = waitingKeys();
    let areSaved = await offer(keys);
    await pause(SETTLE_MS);
    // Once more, in case a tab that takes no lock has written over them.
    areSaved &&= await offer(keys);
    if (areSaved) keys.forEach((key) => localStorage.removeItem(key));
    endTurn();
    isDelivering = false;
    if (areSaved) deliver();
  }

  function post() {
    if (!isResultLink()) return;
    try {
      localStorage.setItem(PREFIX + location.hash, "");
    } catch {
      // The game opens the link itself, and says that it cannot save.
    }
    deliver();
  }

  post();
  addEventListener("hashchange", post);
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && deliver());
  addEventListener("pageshow", deliver);

  return {
    /** A game that starts at a result link saves it in its first frame, so it waits for the lock. */
    async beforeStart() {
      if (isResultLink()) endFirstTurn = await takeTurn();
    },

    async afterStart() {
      await pause(SETTLE_MS);
      endFirstTurn();
      hasStarted = true;
      deliver();
    },

    /** The links that the game should save now, one on each line. */
    takeLinks() {
      const links = offered;
      offered = undefined;
      return links;
    },

    /** @param {boolean} areSaved */
    answer: (areSaved) => answer(areSaved),
  };
})();
