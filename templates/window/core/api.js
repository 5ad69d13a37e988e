// Requests to the gridpress that serves this page.

/**
 * A part of this page's address. Browsers never send a fragment to a server, so the token stays out of logs and
 * `Referer` headers.
 * @param {"token" | "book"} name
 */
export function fromAddress(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? "";
}

/** The server has answered, and refused. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** The book file has changed in some other place since this page last saw it. */
  get isConflict() {
    return this.status === 409;
  }

  /** The token is missing, or is that of another run. */
  get isLockedOut() {
    return this.status === 401 || this.status === 403;
  }
}

/** No answer came, so gridpress has stopped. */
export class Unreachable extends Error {
  constructor() {
    super("gridpress has stopped.");
  }
}

/**
 * @param {string} path After `/api/`.
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
async function send(path, options) {
  const headers = { ...options.headers, Authorization: `Bearer ${encodeURIComponent(fromAddress("token"))}` };
  const response = await fetch(`/api/${path}`, { ...options, headers }).catch((error) => {
    throw options.signal?.aborted ? error : new Unreachable();
  });
  if (response.ok) return response;
  const { message } = await response.json().catch(() => ({ message: response.statusText }));
  throw new Refusal(response.status, message);
}

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function get(path, signal) {
  return (await send(path, { signal })).json();
}

/**
 * @param {string} path
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function post(path, body = {}) {
  const content =
    body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await send(path, { method: "POST", ...content })).json();
}

/**
 * Shows a picture from the server. The one that `image` had stays until the new one is ready.
 * @param {HTMLImageElement} image
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
export async function showPicture(image, path, signal) {
  const bytes = await (await send(path, { signal })).blob();
  signal?.throwIfAborted();
  const address = URL.createObjectURL(bytes);
  image.src = address;
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * The fragment that leads to a book, or without one to the start.
 * @param {string} [book]
 */
export function addressOf(book) {
  const token = fromAddress("token");
  return `#${new URLSearchParams(book ? { token, book } : { token })}`;
}
