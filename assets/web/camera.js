// The camera and its preview. The game gets only the text of each QR code: no picture is kept or sent.
/* exported hunchCamera */

var hunchCamera = (() => {
  const video = /** @type {HTMLVideoElement} */ (document.getElementById("camera"));
  /** A larger picture takes longer to read, and shows no more at arm's length. */
  const LONGEST_SIDE = 1280;
  /** Between two pictures, the processor rests. */
  const REST_MS = 100;
  /** A code is new again once it has been out of sight for this long. */
  const FORGET_MS = 8000;

  let isWanted = false;
  /** @type {AbortController | undefined} */
  let running;
  /** @type {string | undefined} */
  let chosenId;
  /** @type {string | undefined} */
  let nextId;
  /** @type {string | undefined} One that src/window/browser/camera.rs knows, or the name of an error. */
  let status;
  /** @type {string[]} */
  const texts = [];
  /** @type {Map<string, number>} */
  const lastSeen = new Map();

  /** @param {string} news */
  function report(news) {
    status = news;
    hunchPage.wake();
  }

  /** @param {string[]} found */
  function queueNew(found) {
    const now = performance.now();
    for (const text of found) {
      if (!lastSeen.has(text)) texts.push(text);
      lastSeen.set(text, now);
    }
    for (const [text, time] of lastSeen) if (now - time > FORGET_MS) lastSeen.delete(text);
    if (texts.length) hunchPage.wake();
  }

  /** @param {CanvasRenderingContext2D} context */
  function takePicture(context) {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
    if (context.canvas.width !== width || context.canvas.height !== height) Object.assign(context.canvas, { width, height });
    context.drawImage(video, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} release
   */
  function releaseOnAbort(signal, release) {
    signal.addEventListener("abort", release);
    if (signal.aborted) release();
    signal.throwIfAborted();
  }

  /** @param {AbortSignal} signal */
  async function open(signal) {
    const which = chosenId ? { deviceId: { exact: chosenId } } : { facingMode: "environment" };
    const stream = await navigator.mediaDevices.getUserMedia({ video: { ...which, width: LONGEST_SIDE, height: 720 } });
    const [track] = stream.getVideoTracks();
    releaseOnAbort(signal, () => track.stop());
    const { deviceId, facingMode } = track.getSettings();
    // Pupils who face the screen aim best in a mirror.
    Object.assign(video, { srcObject: stream, hidden: false, className: facingMode === "environment" ? "" : "mirrored" });
    releaseOnAbort(signal, () => Object.assign(video, { srcObject: null, hidden: true }));
    await video.play();
    const devices = await navigator.mediaDevices.enumerateDevices();
    signal.throwIfAborted();
    const ids = devices.filter(({ kind }) => kind === "videoinput").map((device) => device.deviceId);
    nextId = ids[(ids.indexOf(deviceId ?? "") + 1) % ids.length];
    report(ids.length > 1 ? "started-one-of-several" : "started");
    return track;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<string>} why it ended
   */
  async function scan(signal) {
    if (!isSecureContext) return "insecure";
    const track = await open(signal);
    const reader = new QrReader();
    releaseOnAbort(signal, () => reader.stop());
    const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
    while (track.readyState === "live" && !hunchLoading.hasFailed()) {
      const found = video.videoWidth ? await reader.read(takePicture(context)) : [];
      signal.throwIfAborted();
      queueNew(found);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    return "lost";
  }

  /** @param {Error} error */
  function causeOf({ name }) {
    if (["NotAllowedError", "SecurityError"].includes(name)) return top === window ? "refused" : "refused-in-frame";
    if (["NotFoundError", "OverconstrainedError"].includes(name)) return "missing";
    return ["NotReadableError", "AbortError"].includes(name) ? "in-use" : name;
  }

  /** Stops the camera, and starts it again if it should be on. */
  async function restart() {
    running?.abort();
    status = undefined;
    if (!isWanted || document.hidden) return;
    const run = (running = new AbortController());
    const cause = await scan(run.signal).catch(causeOf);
    if (run.signal.aborted) return;
    run.abort();
    chosenId = undefined;
    report(cause);
  }

  document.addEventListener("visibilitychange", restart);

  return {
    /** @param {boolean} isNowWanted */
    want(isNowWanted) {
      if (isNowWanted === isWanted) return;
      isWanted = isNowWanted;
      lastSeen.clear();
      restart();
    },

    /**
     * @param {Box} whole
     * @param {Box} inView the part that has not been scrolled away
     */
    place([left, top, width, height], inView) {
      hunchPage.place(video, [left, top, width, height]);
      const above = inView[1] - top;
      video.style.clipPath = `inset(${above}px 0 ${height - above - inView[3]}px)`;
    },

    useNext() {
      chosenId = nextId;
      restart();
    },

    takeStatus() {
      const news = status;
      status = undefined;
      return news;
    },

    takeText() {
      if (texts.length > 1) setTimeout(hunchPage.wake);
      return texts.shift();
    },
  };
})();
