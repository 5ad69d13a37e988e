// Numbers and the server's messages, as the page words them.

/**
 * @param {number} count
 * @param {string} noun One whose plural adds an s.
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^\p{Ll}+(?=[ ,:]|$)/u, (word) =>
    word === "gridpress" ? word : word[0].toUpperCase() + word.slice(1),
  );
}

/**
 * A message is worded for a terminal, where it has neither a capital nor a full stop.
 * @param {string} message
 */
export function sentence(message) {
  const text = capitalised(message.trim());
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** @param {unknown} error */
export function reasonOf(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}
