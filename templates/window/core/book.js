// One open book: its state as the server has it, and the requests that change it.

import { Unreachable, get, post } from "./api.js";

/**
 * @typedef {(string | number)[]} Path
 *
 * @typedef {{op: "set", path: Path, value: unknown, was: unknown} | {op: "insert", path: Path, value: unknown} |
 *   {op: "remove", path: Path} | {op: "move", path: Path, to: number}} Change
 *
 * @typedef {object} Finding
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {number | "cover" | null} page
 * @property {number | null} line
 * @property {string | null} key The dotted path of the setting that mends it.
 *
 * @typedef {object} Preview
 * @property {number} version
 * @property {boolean} is_current Otherwise these are the last good pages.
 * @property {boolean} is_checked Preflight has seen every page.
 * @property {number} pages
 * @property {number} width In points, as are the other sizes.
 * @property {number} height
 * @property {boolean} spreads
 * @property {{width: number, height: number} | null} cover
 * @property {number | null} spine In inches.
 * @property {number | null} cost In US dollars.
 * @property {string} printer
 * @property {string} trim
 * @property {number} puzzles
 * @property {{title: string, page: number}[]} chapters
 *
 * @typedef {object} State
 * @property {number} seq
 * @property {string} title
 * @property {string} path
 * @property {string} revision
 * @property {Record<string, any> | null} stated The file's own keys, unless it is not valid TOML.
 * @property {Record<string, any>} inherited
 * @property {string | null} undo
 * @property {string[]} editions
 * @property {string | null} edition
 * @property {{task: string, done: number, total: number | null} | null} work
 * @property {Finding[]} findings
 * @property {Preview | null} preview
 */

const RETRY_MILLISECONDS = 2000;

/** It sends a `state` event whenever its state changes, and a `connection` event when that is lost or comes back. */
export class Book extends EventTarget {
  /** Why the server cannot be heard, if it cannot. @type {Error | null} */
  lost = null;
  #closed = new AbortController();
  /** The end of the requests that write, which go one after another. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} id
   * @param {State} state
   */
  constructor(id, state) {
    super();
    this.id = id;
    this.state = state;
    this.#follow();
  }

  /**
   * @param {string} id
   * @param {AbortSignal} [signal]
   */
  static async open(id, signal) {
    return new Book(id, await get(`books/${encodeURIComponent(id)}`, signal));
  }

  close() {
    this.#closed.abort();
  }

  /**
   * Calls `show` with the state now, and whenever it changes.
   * @param {(state: State) => void} show
   * @param {AbortSignal} [signal] Ends the watch before the book is closed.
   */
  watch(show, signal = this.#closed.signal) {
    this.addEventListener("state", () => show(this.state), { signal });
    show(this.state);
  }

  /**
   * @param {(state: State) => boolean} isWanted
   * @returns {Promise<void>} It is kept once the state is such.
   */
  until(isWanted) {
    const done = new AbortController();
    return new Promise((resolve) => {
      this.watch((state) => {
        if (!isWanted(state)) return;
        done.abort();
        resolve();
      }, done.signal);
    });
  }

  /**
   * The path of a request about this book.
   * @param {string} rest
   */
  path(rest) {
    return `books/${this.id}/${rest}`;
  }

  /**
   * Sends a request once all earlier ones are answered. The state has caught up with it by the time that it returns.
   * @param {string} rest
   * @param {() => object} [body]
   * @returns {Promise<any>}
   */
  act(rest, body = () => ({})) {
    const answer = this.#queue.then(async () => {
      try {
        return await post(this.path(rest), body());
      } finally {
        await get(`books/${this.id}`).then((state) => this.#take(state), ignore);
      }
    });
    this.#queue = answer.catch(ignore);
    return answer;
  }

  /** Waits until every request so far is answered. */
  settled() {
    return this.#queue;
  }

  /**
   * Saves these changes into the book file, as one step to undo.
   * @param {Change[]} changes
   */
  change(changes) {
    return this.act("changes", () => ({ revision: this.state.revision, changes }));
  }

  /**
   * Copies a file into the book's folder.
   * @param {File} file
   * @returns {Promise<string>} The path to give to a key.
   */
  async addFile(file) {
    return (await this.act(`files?name=${encodeURIComponent(file.name)}`, () => file)).path;
  }

  /** @param {State} state */
  #take(state) {
    if (state.seq <= this.state.seq) return;
    this.state = state;
    this.dispatchEvent(new Event("state"));
  }

  async #follow() {
    const { signal } = this.#closed;
    while (!signal.aborted) {
      try {
        const state = await get(`books/${this.id}?after=${this.lost ? 0 : this.state.seq}`, signal);
        this.#connect(null);
        this.#take(state);
      } catch (error) {
        if (signal.aborted) return;
        this.#connect(error instanceof Error ? error : new Unreachable());
        await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
      }
    }
  }

  /** @param {Error | null} lost */
  #connect(lost) {
    const hasChanged = Boolean(lost) !== Boolean(this.lost);
    this.lost = lost;
    if (hasChanged) this.dispatchEvent(new Event("connection"));
  }
}

function ignore() {}
