// Has puzzles made in a worker, so that the page stays responsive.
/* global Portable, Recipe */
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
    return new Promise((resolve) => {
      const worker = new Worker(this.#script);
      this.#worker = worker;
      worker.onmessage = ({ data }) => {
        this.cancel();
        resolve(data);
      };
      // A host's security policy may forbid workers. A short pause is better than no puzzle.
      worker.onerror = () => {
        this.cancel();
        resolve(Recipe.serve(order));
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
