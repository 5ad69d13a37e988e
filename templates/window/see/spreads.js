// Which pages lie open together, and how large they are shown.

/**
 * @typedef {number | "cover"} Place A page, counted from 1, or the cover.
 * @typedef {import("../core/book.js").Preview} Preview
 * @typedef {{width: number, height: number}} Size
 */

/** The larger view of a cover is this many times as wide as the desk. */
const LARGER_COVER = 1.8;

/**
 * The nearest place that the book has.
 * @param {Preview} preview
 * @param {Place} place
 * @returns {Place}
 */
export function within(preview, place) {
  if (place === "cover" || place < 1) return preview.cover ? "cover" : 1;
  return Math.min(place, preview.pages);
}

/**
 * What lies open at a place, from left to right. Odd pages are on the right, so `null` stands to the left of page 1, and
 * to the right of an even last page.
 * @param {Preview} preview
 * @param {Place} place
 * @param {boolean} isLarger
 * @returns {(Place | null)[]}
 */
export function spreadAt(preview, place, isLarger) {
  if (place === "cover" || !preview.spreads || isLarger) return [place];
  const left = place - (place % 2);
  return [left, left + 1].map((page) => (page >= 1 && page <= preview.pages ? page : null));
}

/**
 * The place that one turn leads to, or `null` at that end of the book.
 * @param {Preview} preview
 * @param {(Place | null)[]} spread
 * @param {number} direction 1 or -1.
 */
export function turned(preview, spread, direction) {
  const pages = spread.flatMap((place) => (place === "cover" ? 0 : (place ?? [])));
  const next = within(preview, direction > 0 ? Math.max(...pages) + 1 : Math.min(...pages) - 1);
  return spread.includes(next) ? null : next;
}

/**
 * The size of each sheet of a spread, in CSS pixels.
 * @param {Preview} preview
 * @param {(Place | null)[]} spread
 * @param {Size} room
 * @param {boolean} isLarger
 * @returns {Size}
 */
export function sheetSize(preview, spread, room, isLarger) {
  const { width, height } = (spread[0] === "cover" && preview.cover) || preview;
  const across = room.width / spread.length / width;
  const larger = spread[0] === "cover" && width > height ? across * LARGER_COVER : across;
  const scale = isLarger ? larger : Math.min(across, room.height / height);
  return { width: Math.floor(width * scale), height: Math.floor(height * scale) };
}

/** @param {Place} place */
export function nameOf(place) {
  return place === "cover" ? "Cover" : `Page ${place}`;
}
