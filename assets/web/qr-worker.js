// Reads QR codes in a worker, so that the game never waits for a picture, and no picture can stop it.
// It runs the game's own module, which sees `hunchQrWorker` and serves it instead of playing.
/* exported hunchQrWorker */

var hunchQrWorker = {
  /** @param {(rgba: Uint8Array, width: number) => string[]} read */
  serve(read) {
    onmessage = ({ data: { pixels, width } }) => postMessage(read(new Uint8Array(pixels), width));
    postMessage([]);
  },
};

onmessage = ({ data: { script, module } }) => {
  import(script).then((bindings) => bindings.default({ module_or_path: module })).catch(reportError);
};
