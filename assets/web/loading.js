// The cover that shows until the game draws, and again if the game cannot go on.
/* exported hunchLoading */

var hunchLoading = (() => {
  const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));

  /** @param {string} message */
  function fail(message) {
    // The first failure is the cause of any that follow.
    problem.textContent ||= message;
    progress.hidden = true;
    cover.hidden = false;
  }

  function failToLoad() {
    fail("Hunch could not be downloaded. Check your connection, then reload this page.");
  }

  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  const canPlay = probe !== null && typeof WebAssembly === "object";
  if (!canPlay) {
    const missing = probe ? "WebAssembly" : "WebGL2";
    fail(`Hunch needs ${missing}, which this browser lacks or has turned off.`);
  }

  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) {
      failToLoad();
    } else if (event instanceof ErrorEvent && event.error instanceof WebAssembly.RuntimeError) {
      fail("Hunch has stopped. Reload this page to carry on.");
    }
  }
  addEventListener("error", onError, true);
  addEventListener("webglcontextlost", () => fail("The browser took the graphics away. Reload this page to carry on."), true);

  return {
    canPlay: () => canPlay,
    failToLoad,
    /** @param {number} share */
    showProgress(share) {
      progress.value = share;
    },
    finish() {
      cover.hidden = problem.textContent === "";
    },
  };
})();
