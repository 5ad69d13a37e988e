// The recipe's random numbers: ChaCha with 8 rounds, keyed by the id.
/* global Ids, Portable, Sha256 */
/* exported Random */
"use strict";

const Random = Portable.module("Random", () => {
  const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
  const DOUBLE_ROUND = [
    [0, 4, 8, 12],
    [1, 5, 9, 13],
    [2, 6, 10, 14],
    [3, 7, 11, 15],
    [0, 5, 10, 15],
    [1, 6, 11, 12],
    [2, 7, 8, 13],
    [3, 4, 9, 14],
  ];

  /** @param {Uint32Array} input */
  function block(input) {
    const words = input.slice();
    /** @type {(sum: number, addend: number, target: number, by: number) => void} */
    const mix = (sum, addend, target, by) => {
      words[sum] += words[addend];
      const word = words[target] ^ words[sum];
      words[target] = (word << by) | (word >>> (32 - by));
    };
    for (let round = 0; round < 8; round += 2) {
      for (const [a, b, c, d] of DOUBLE_ROUND) {
        mix(a, b, d, 16);
        mix(c, d, b, 12);
        mix(a, b, d, 8);
        mix(c, d, b, 7);
      }
    }
    return words.map((word, i) => word + input[i]);
  }

  /**
   * @param {Id} id
   * @returns {Generator<number, never>}
   */
  function* stream(id) {
    const bytes = new DataView(Sha256.digest(`gridpress/1/${Ids.write(id)}`).buffer);
    const key = Array.from({ length: 8 }, (_, i) => bytes.getUint32(4 * i, true));
    // A puzzle takes a few hundred blocks at most, so the counter's high word stays 0.
    for (let counter = 0; ; counter++) yield* block(Uint32Array.of(...CONSTANTS, ...key, counter, 0, 0, 0));
  }

  /**
   * A function that shuffles lists in place, one after another, from the id's stream.
   * @param {Id} id
   * @returns {<T>(list: T[]) => T[]}
   */
  function shuffler(id) {
    const words = stream(id);
    return (list) => {
      for (let i = list.length - 1; i > 0; i--) {
        // The product is far below 2 ** 53, so it is exact.
        const j = Math.floor((words.next().value * (i + 1)) / 2 ** 32);
        [list[i], list[j]] = [list[j], list[i]];
      }
      return list;
    };
  }

  return { shuffler };
});
