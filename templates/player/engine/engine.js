// The library, compiled to WebAssembly: puzzles, conflicts and hints. Its other half is src/engine.
/* global ENGINE_WASM, WebAssembly, Worker, Blob, URL, TextDecoder, atob, Response, DecompressionStream */
/* exported Engine */
"use strict";

/**
 * How the engine speaks. What it does not know, or what does not suit the variant, counts as English or as numbers.
 * @typedef {object} Voice
 * @property {string} [language] en, de, fr or es
 * @property {string} [symbols] letters, hex, shapes, or a character for each digit
 */

/** @typedef {{ key: string, name: string }} Named `key` is the word in an id, and `name` is for the reader */

/**
 * A variant.
 * @typedef {object} Offer
 * @property {string} key
 * @property {string} name
 * @property {Named} family what it has in common with its other sizes
 * @property {string} size that of one grid, such as "6×6"
 * @property {boolean} usual whether its family's name alone means this size
 * @property {Named[]} levels
 */

/** @typedef {[x: number, y: number]} Point in cells, from the figure's top-left corner */

/**
 * A cell is its index in `positions`. A digit counts from 1, and 0 is a blank.
 * @typedef {object} Opened
 * @property {string | null} id in its plain spelling; null for a puzzle from a code
 * @property {string} code in its plain spelling
 * @property {Named} variant a kakuro from elsewhere may have a size that is not on offer
 * @property {string} family the key of the variant's
 * @property {Named | null} level that of the id
 * @property {number} size how many digits there are
 * @property {number} height the figure's, in cells; a kakuro's counts its row of sums
 * @property {number} width
 * @property {string[]} symbols the text of each digit, from 1
 * @property {[row: number, column: number][]} positions from 0, in reading order, without gaps and blocks
 * @property {string[]} places by cell, such as "in row 7, column 8, in the top grid"
 * @property {{ name: string | null, top: number, left: number, cells: number[] }[]} grids a lone one has no name
 * @property {number[][]} units the cells of each, once even if grids share it
 * @property {number[][]} groups the cells of each cage or run
 * @property {number[]} givens by cell
 * @property {number[]} solution by cell
 * @property {Rulings} rulings
 * @property {Mark[]} marks all that the puzzle adds to the empty figure, in drawing order
 * @property {string[]} spokenLabels each label among the marks, in words
 * @property {string[][]} surroundings by cell, what only the marks tell of it, in words
 * @property {{ digits: number[], marks: Mark[], caption: string }[]} examples rows that show a rule at work
 * @property {{ effort: number, hardest: string }} rating `hardest` is a technique's key
 * @property {string} rule in a sentence or two
 * @property {string[]} rules in full, paragraph by paragraph
 * @property {string[]} terms what the words of a hint mean, sentence by sentence
 */

/**
 * The empty figure, in drawing order.
 * @typedef {object} Rulings
 * @property {Point[][]} shaded areas
 * @property {Point[][]} thin lines
 * @property {Point[][]} heavy lines
 * @property {Point[][]} borders the outline of each grid, or of each cell where they stand apart
 * @property {number} inset how far a cell's own square lies inside its place; 0 unless the cells stand apart
 */

/** @typedef {"white" | "shade" | "grey" | "black"} Ink */
/** @typedef {"top" | "right" | "bottom" | "left"} Side */
/** @typedef {{ shape: "label", side: Side, index: number, text: string, cells: number[] }} Label outside the figure */
/** @typedef {"top-left" | "top-right" | "bottom-left"} Corner */
/** @typedef {{ shape: "text", row: number, column: number, corner: Corner, text: string }} SmallType in a square */

/**
 * One thing to draw. src/marks describes each shape.
 * @typedef {{ layer: "under" | "over", role: "unit" | "clue" | "aid", cells: number[] } & (Label
 *   | SmallType
 *   | { shape: "outline", corners: Point[], label: string | null }
 *   | { shape: "path", points: Point[], pen: "wall" | { round: { width: number, ink: Ink } } }
 *   | { shape: "disc", centre: Point, diameter: number, ink: Ink }
 *   | { shape: "area", corners: Point[], ink: Ink })} Mark
 */

/**
 * @typedef {object} Refusal
 * @property {"unreadable" | "not-offered" | "no-solution" | "not-unique" | "undecided"} refusal
 * @property {string} text why, for the reader
 * @property {string | null} detail the exact fault, in English
 */

/**
 * What the rules alone say of a position. Nothing in it comes from the answer.
 * @typedef {object} Judgement
 * @property {{ kind: "repeat" | "sum" | "other", text: string, cells: number[] }[]} conflicts
 * @property {("open" | "met" | "broken")[]} labels for each label among the puzzle's marks
 * @property {boolean} solved
 */

/**
 * Some words, and what to mark while they show. Rows and columns count from 1 across the whole figure.
 * @typedef {object} Remark
 * @property {string | null} title a technique's name
 * @property {string} text
 * @property {number[]} area the cells of the units or clue in question, to tint
 * @property {number[]} cells the evidence, to ring
 * @property {{ cell: number, digits: number[], struck: number[] }[]} notes the candidates of which the words speak,
 *   whatever the reader has pencilled in; `struck` are those among `digits` that this remark rules out
 * @property {number[][]} clues the cells of each clue on which the words rest; a mark that lies within one stands out
 * @property {Lent[]} lent the digits on which the words rest that are not on the board
 */

/** @typedef {{ cell: number, digit: number }} Lent the page holds a digit back by making it 0 */

/** @typedef {{ cell?: number, hard?: number }} Topic either a blank, or an index into the hard steps */

/** @typedef {{ name: string, grid: number, blanks: number }} HardStep `blanks` are those left when it is needed */

/**
 * @typedef {object} Hint
 * @property {"step" | "mistake"} kind a mistake is a wrong entry, and comes before any step
 * @property {Remark[]} earlier the reasons that lead up to those which the hint opens with
 * @property {Remark} look where to look; it has every lent digit
 * @property {Remark[]} reasons one or more, each resting on those before
 * @property {Remark} answer
 * @property {number} cell
 * @property {number} digit 0 for a mistake, which is to be erased
 */

class Engine {
  /** @type {Engine} The one that was last loaded. */
  static loaded;
  #bytes;
  #ask;
  /** @type {Worker | null} */
  #worker = null;

  /**
   * Needs `'wasm-unsafe-eval'` in the page's security policy, and rejects if the browser will not run WebAssembly.
   * @param {string} base64 a page opened from a file cannot fetch, so the gzipped module comes as text in a script
   */
  static async load(base64 = ENGINE_WASM) {
    const text = atob(base64);
    const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(stream).arrayBuffer();
    return (Engine.loaded = new Engine(bytes, await Engine.connect(bytes)));
  }

  /**
   * A function from a request to its reply. It also runs in the worker, so it may use nothing else of this file.
   * @param {BufferSource} bytes
   * @returns {Promise<(request: object) => any>}
   */
  static connect = async (bytes) => {
    const { memory, reserve, serve, reply } = /** @type {any} */ (
      (await WebAssembly.instantiate(bytes)).instance.exports
    );
    return (request) => {
      const question = new TextEncoder().encode(JSON.stringify(request));
      // Each call may grow the memory, which replaces its buffer.
      const inbox = reserve(question.length);
      new Uint8Array(memory.buffer, inbox).set(question);
      const length = serve();
      const outbox = reply();
      const answer = JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, outbox, length)));
      if ("Err" in answer) throw new Error(answer.Err);
      return answer.Ok;
    };
  };

  /**
   * @param {BufferSource} bytes
   * @param {(request: object) => any} ask
   */
  constructor(bytes, ask) {
    this.#bytes = bytes;
    this.#ask = ask;
  }

  /**
   * @param {Voice} voice
   * @returns {Offer[]}
   */
  catalogue(voice = {}) {
    return this.#ask({ ask: "catalogue", voice });
  }

  /**
   * An id's plain spelling, without making its puzzle; null if the text is not an id.
   * @param {string} text
   * @returns {string | null}
   */
  id(text) {
    return this.#ask({ ask: "id", text });
  }

  /**
   * A text's SHA-256, in hexadecimal. The browser's own cannot be had at once, nor on a page served without HTTPS.
   * @param {string} text
   * @returns {string}
   */
  sha256(text) {
    return this.#ask({ ask: "sha256", text });
  }

  /**
   * Makes an id's puzzle or reads a code, and proves it unique. That can take seconds, so it happens in a worker.
   * A newer call supersedes this one, whose promise may then never settle.
   * @param {string} text in any spelling that the command accepts, with percent escapes undone
   * @param {Voice} voice
   * @param {{ onward?: boolean }} options `onward` takes the first offered seed from this one on
   * @returns {Promise<Opened | Refusal>}
   */
  open(text, voice = {}, { onward = false } = {}) {
    this.cancel();
    const request = { ask: "open", text, voice, onward };
    // A host may forbid workers. A pause is better than no puzzle.
    return this.#askWorker(request).catch(() => this.#ask(request));
  }

  /** Abandons the puzzle that is being opened. */
  cancel() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  /**
   * @param {{ code: string }} puzzle
   * @param {number[]} digits by cell, givens included
   * @param {Voice} voice
   * @returns {Judgement}
   */
  judge({ code }, digits, voice = {}) {
    return this.#ask({ ask: "judge", code, digits, voice });
  }

  /**
   * The way from the reader's position to the topic, or else to the next digit. It is null if there is no such thing.
   * @param {{ code: string, solution: number[] }} puzzle
   * @param {number[]} digits by cell, givens included
   * @param {Voice} voice
   * @param {Topic | null} topic
   * @returns {Hint | null}
   */
  hint({ code, solution }, digits, voice = {}, topic = null) {
    return this.#ask({ ask: "hint", code, solution, digits, voice, topic });
  }

  /**
   * The hardest steps between the reader's position and the solution, in order, or null if an entry is wrong.
   * @param {{ code: string, solution: number[] }} puzzle
   * @param {number[]} digits by cell, givens included
   * @param {Voice} voice
   * @returns {HardStep[] | null}
   */
  hardSteps({ code, solution }, digits, voice = {}) {
    return this.#ask({ ask: "hard", code, solution, digits, voice });
  }

  /**
   * Every step from the givens to the solution, as `gridpress explain` tells it.
   * @param {{ code: string }} puzzle
   * @param {Voice} voice
   * @returns {{ technique: string, text: string }[]}
   */
  steps({ code }, voice = {}) {
    return this.#ask({ ask: "steps", code, voice });
  }

  /**
   * A page opened from a file may not load a worker's file, so the worker is made from text.
   * @param {object} request
   * @returns {Promise<any>}
   */
  #askWorker(request) {
    const source = `onmessage = ({ data }) => (${Engine.connect})(data.bytes)
      .then((ask) => postMessage({ reply: ask(data.request) })).catch(() => postMessage({}));`;
    const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Promise((resolve, reject) => {
      const worker = (this.#worker = new Worker(script));
      worker.onmessage = ({ data }) => ("reply" in data ? resolve(data.reply) : reject());
      worker.onerror = reject;
      worker.postMessage({ bytes: this.#bytes, request });
    }).finally(() => URL.revokeObjectURL(script));
  }
}
