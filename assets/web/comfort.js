// Sound, full screen and motion. A browser allows the first two only after an input.
/* exported hunchComfort */

var hunchComfort = (() => {
  /** @type {AudioContext | undefined} */
  let audio;
  let wantsFullScreen = false;
  let hasLeftFullScreen = false;

  const mayStart = () => navigator.userActivation?.hasBeenActive ?? true;

  function enterFullScreen() {
    if (wantsFullScreen && mayStart() && !document.fullscreenElement) {
      document.documentElement.requestFullscreen?.().catch(() => {});
    }
  }

  /** Safari also stops the sound for a call or another app, and calls that "interrupted". */
  function startSound() {
    if (!mayStart() || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }

  // A page's first AudioContext is slow to make. This one is made during the download, so that the
  // first key does not wait for it.
  addEventListener("load", () => {
    if ("AudioContext" in window) new AudioContext().close().catch(() => {});
  });
  for (const input of ["keyup", "pointerup", "touchend"]) {
    addEventListener(input, () => {
      startSound();
      enterFullScreen();
    }, { capture: true });
  }
  document.addEventListener("fullscreenchange", () => {
    if (!wantsFullScreen || document.fullscreenElement) return;
    [wantsFullScreen, hasLeftFullScreen] = [false, true];
    hunchPage.wake();
  });

  return {
    prefersLessMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,

    /**
     * @param {Float32Array} samples
     * @param {number} sampleRate
     */
    play(samples, sampleRate) {
      startSound();
      // Sounds that were kept through an interruption would all play at its end.
      if (!audio || audio.state === "interrupted") return;
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    },

    /** An iPhone has none, and nor has a frame that was not allowed it. */
    hasFullScreen: () => Boolean(document.fullscreenEnabled),

    /** @param {boolean} isWanted */
    wantFullScreen(isWanted) {
      if (isWanted === wantsFullScreen) return;
      wantsFullScreen = isWanted;
      enterFullScreen();
      if (!isWanted && document.fullscreenElement) document.exitFullscreen().catch(() => {});
    },

    /** Whether the player has left full screen by the browser's own means. */
    takeFullScreenExit() {
      const hasLeft = hasLeftFullScreen;
      hasLeftFullScreen = false;
      return hasLeft;
    },
  };
})();
