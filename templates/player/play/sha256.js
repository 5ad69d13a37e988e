// SHA-256 (FIPS 180-4). The browser's own is missing on hosts without HTTPS.
/* exported Sha256 */
"use strict";

const Sha256 = (() => {
  /** @type {bigint[]} */
  const PRIMES = [];
  for (let n = 2n; PRIMES.length < 64; n++) {
    if (PRIMES.every((prime) => n % prime !== 0n)) PRIMES.push(n);
  }

  /**
   * The first 32 bits after the point of a root. In integers, because `Math.cbrt` may differ between browsers.
   * @param {bigint} n
   * @param {bigint} degree
   */
  function rootFraction(n, degree) {
    let root = 0n;
    for (let bit = 1n << 35n; bit > 0n; bit >>= 1n) {
      if ((root | bit) ** degree <= n << (32n * degree)) root |= bit;
    }
    return Number(BigInt.asUintN(32, root));
  }

  const START = PRIMES.slice(0, 8).map((prime) => rootFraction(prime, 2n));
  const ROUNDS = PRIMES.map((prime) => rootFraction(prime, 3n));

  /** @type {(word: number, by: number) => number} */
  const rotate = (word, by) => (word >>> by) | (word << (32 - by));

  /** @param {Uint8Array} bytes */
  function pad(bytes) {
    const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
    padded.set(bytes);
    padded[bytes.length] = 0x80;
    const view = new DataView(padded.buffer);
    view.setBigUint64(padded.length - 8, 8n * BigInt(bytes.length));
    return view;
  }

  /**
   * @param {number[]} state
   * @param {number[]} block sixteen words
   */
  function compress(state, block) {
    const words = [...block];
    for (let t = 16; t < 64; t++) {
      const [x, y] = [words[t - 15], words[t - 2]];
      const mixed = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
      words[t] = (words[t - 16] + words[t - 7] + mixed) | 0;
    }
    const end = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, t) => {
      const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constant + words[t];
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }, state);
    return state.map((word, i) => (word + end[i]) | 0);
  }

  /**
   * The 32 bytes of the digest of a text in UTF-8.
   * @param {string} text
   */
  function digest(text) {
    const message = pad(new TextEncoder().encode(text));
    let state = START;
    for (let offset = 0; offset < message.byteLength; offset += 64) {
      const block = Array.from({ length: 16 }, (_, i) => message.getInt32(offset + 4 * i));
      state = compress(state, block);
    }
    return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
  }

  /** @param {string} text */
  const hex = (text) => Array.from(digest(text), (byte) => byte.toString(16).padStart(2, "0")).join("");

  return { hex };
})();
