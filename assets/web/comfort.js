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

  for (const input of ["keyup", "pointerup"]) {
    addEventListener(input, () => {
      if (audio?.state === "suspended") audio.resume().catch(() => {});
      enterFullScreen();
    }, { capture: true });
  }
  document.addEventListener("fullscreenchange", () => {
    if (wantsFullScreen && !document.fullscreenElement) [wantsFullScreen, hasLeftFullScreen] = [false, true];
  });

  return {
    prefersLessMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,

    /**
     * @param {Float32Array} samples
     * @param {number} sampleRate
     */
    play(samples, sampleRate) {
      if (!mayStart() || !("AudioContext" in window)) return;
      audio ??= new AudioContext();
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    },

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
