// Passes pictures to qr-worker.js, one at a time.
/* exported QrReader */

class QrReader {
  static FILE = "qr-worker.js";
  static PATIENCE_MS = 30_000;

  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {unknown} message
   * @param {Transferable[]} [handedOver]
   * @returns {Promise<string[]>}
   */
  #ask(message, handedOver = []) {
    const worker = (this.#worker ??= new Worker(QrReader.FILE));
    let timer = 0;
    const answer = new Promise((resolve, reject) => {
      const fail = () => reject(new DOMException(QrReader.FILE, "WorkerError"));
      timer = setTimeout(fail, QrReader.PATIENCE_MS);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
      worker.postMessage(message, handedOver);
    });
    return answer.finally(() => clearTimeout(timer));
  }

  /**
   * The text of each code. A picture that stops the worker gives none, and the next gets a new worker.
   * @param {ImageData} picture which is left empty
   */
  async read({ data, width }) {
    if (!this.#worker) await this.#ask(hunchLoading.program());
    return this.#ask({ pixels: data.buffer, width }, [data.buffer]).catch(() => {
      this.stop();
      return [];
    });
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
