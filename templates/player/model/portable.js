// Modules that run both on the page and in a worker.
/* exported Portable */
"use strict";

/**
 * A page opened from a file may neither load a worker file nor fetch its own scripts, so the worker is put together
 * from the text of these modules. A portable module may therefore use only other portable modules.
 */
const Portable = (() => {
  /** @type {string[]} */
  const sources = [];

  /**
   * @template T
   * @param {string} name the constant that holds the module
   * @param {() => T} define
   */
  function module(name, define) {
    sources.push(`const ${name} = (${define})();`);
    return define();
  }

  return { module, source: () => ['"use strict";', ...sources].join("\n") };
})();
