// Has puzzles made in a worker, so that the page stays responsive.
/* global Portable */
/* exported Builder */
"use strict";

class Builder {
  #script = URL.createObjectURL(
    new Blob([Portable.source(), "\nonmessage = ({ data }) => postMessage(Recipe.serve(data));"], {
      type: "text/javascript",
    }),
  );
  /** @type {Worker | null} */
  #worker = null;

  /**
   * A newer order supersedes this one, whose promise then never settles.
   * @param {Order} order
   * @returns {Promise<Made | LeftOut>}
   */
  build(order) {
    this.cancel();
    return new Promise((resolve, reject) => {
      const worker = new Worker(this.#script);
      this.#worker = worker;
      worker.onmessage = ({ data }) => {
        this.cancel();
        resolve(data);
      };
      worker.onerror = ({ message }) => {
        this.cancel();
        reject(new Error(message || "the browser or the host does not allow a worker from a blob"));
      };
      worker.postMessage(order);
    });
  }

  cancel() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }
}
