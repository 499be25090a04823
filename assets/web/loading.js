// Fetches the game, under a cover that shows until it draws, and again if it cannot go on.
/* exported hunchLoading */

var hunchLoading = (() => {
  const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
  const reload = /** @type {HTMLElement} */ (document.getElementById("reload"));

  const { say } = hunchLanguage;
  const PATIENCE_MS = 20_000;
  /** For the bar, where a host compresses the module and so does not say how long it is. */
  const ROUGH_BYTES = 15_000_000;
  /** Storing the offline copy would slow the game's first frames. */
  const OFFLINE_DELAY_MS = 2000;

  let hasFailed = false;
  let stallTimer = 0;
  /** @type {{address: string, chunks: BlobPart[]} | undefined} */
  let downloaded;
  /** @type {{script: string, module: WebAssembly.Module} | undefined} */
  let program;

  /**
   * @param {string} message empty for none
   * @param {unknown} [cause]
   */
  function show(message, cause) {
    if (hasFailed) return;
    problem.textContent = message;
    if (cause) problem.append(Object.assign(document.createElement("small"), { textContent: String(cause) }));
    [progress.hidden, reload.hidden] = [Boolean(message), !message];
  }

  /**
   * The first failure is the cause of any that follow, so it is the one that stays.
   * @param {string} message
   * @param {unknown} [cause]
   */
  function fail(message, cause) {
    show(message, cause);
    hasFailed = true;
    cover.hidden = false;
    reload.focus();
  }

  /** A connection that dies in silence gives no error, and may yet come back. */
  function watchForStall() {
    clearTimeout(stallTimer);
    if (!reload.hidden) show("");
    stallTimer = setTimeout(show, PATIENCE_MS, say("page-stalled"));
  }

  /**
   * @param {unknown} cause
   * @returns {never}
   */
  function failToDownload(cause) {
    fail(say("page-not-downloaded"), cause);
    throw cause;
  }

  /**
   * The module as it arrives, with the type that lets a browser compile it on the way.
   * @param {string} address
   */
  async function download(address) {
    const { ok, status, headers, body } = await fetch(address).catch(failToDownload);
    if (!ok || !body) return failToDownload(say("page-refused", { status, address }));
    const length = (!headers.has("content-encoding") && Number(headers.get("content-length"))) || ROUGH_BYTES;
    const reader = body.getReader();
    const { chunks } = (downloaded = { address, chunks: /** @type {BlobPart[]} */ ([]) });
    let received = 0;
    const watched = new ReadableStream({
      async pull(stream) {
        const { done, value } = await reader.read().catch(failToDownload);
        watchForStall();
        if (done) {
          clearTimeout(stallTimer);
          progress.value = 1;
          return stream.close();
        }
        received += value.length;
        progress.value = Math.min(received / length, 0.99);
        chunks.push(value);
        stream.enqueue(value);
      },
    });
    return new Response(watched, { headers: { "content-type": "application/wasm" } });
  }

  /** What the game needs and this browser lacks. */
  function lack() {
    const probe = document.createElement("canvas").getContext("webgl2");
    probe?.getExtension("WEBGL_lose_context")?.loseContext();
    if (!probe) return "WebGL2";
    return typeof WebAssembly === "object" ? undefined : "WebAssembly";
  }

  /** @param {unknown} error */
  function onError(error) {
    // An error of a browser's add-on is no reason to stop the game.
    const isOurs = error instanceof WebAssembly.RuntimeError || (error instanceof Error && /\.wasm|wasm-function/.test(error.stack ?? ""));
    if (isOurs) fail(say("page-stopped"), error);
  }

  function keepDownload() {
    // Offline play is a bonus: it needs HTTPS and room to store, and the game needs neither.
    if (downloaded) keepForOffline(downloaded.address, new Blob(downloaded.chunks, { type: "application/wasm" })).catch(() => {});
    downloaded = undefined;
  }

  reload.onclick = () => location.reload();

  return {
    /**
     * Trunk.toml has the page call this.
     * @param {string} script the address of the module's bindings
     * @param {string} module
     */
    async load(script, module) {
      // The download goes on while the probe waits for the browser's graphics to start.
      const arriving = Promise.all([import(script).catch(failToDownload), download(module)]);
      const lacking = lack();
      if (lacking) return fail(say("page-lacks", { feature: lacking }));
      addEventListener("error", ({ error }) => onError(error));
      addEventListener("unhandledrejection", ({ reason }) => onError(reason));
      addEventListener("webglcontextlost", () => fail(say("page-graphics-lost")), true);
      watchForStall();
      try {
        const [bindings, response] = await arriving;
        const compiled = await WebAssembly.compileStreaming(response);
        program = { script: new URL(script, location.href).href, module: compiled };
        await hunchInbox.beforeStart();
        await bindings.default({ module_or_path: compiled });
      } catch (cause) {
        fail(say("page-not-started"), cause);
      }
    },

    /** What a worker needs to run the same module, with no second download. */
    program: () => program,
    hasFailed: () => hasFailed,

    /** @param {string} cause */
    stop: (cause) => fail(say("page-stopped"), cause),

    finish() {
      cover.hidden = !hasFailed;
      setTimeout(keepDownload, OFFLINE_DELAY_MS);
    },
  };
})();
