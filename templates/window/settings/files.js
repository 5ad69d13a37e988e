// Controls for pictures, fonts and other files, which are dropped in or chosen, and copied into the book's folder.

import { element } from "../core/dom.js";
import { suggestingControl } from "./choices.js";
import { textControl } from "./text.js";

/**
 * @typedef {import("./controls.js").Site} Site
 * @typedef {import("./controls.js").Control} Control
 */

const PICTURES = ".png,.jpg,.jpeg,.gif,.webp,.svg";

/** @type {Record<string, {noun: string, endings: string} | undefined>} */
const SORTS = {
  picture: { noun: "a picture", endings: PICTURES },
  font: { noun: "a font", endings: ".ttf,.otf,.ttc" },
  markdown: { noun: "a Markdown file", endings: ".md,.markdown,.txt" },
  pages: { noun: "a PDF or a picture", endings: `.pdf,${PICTURES}` },
};

// A browser opens a file that is dropped beside its place, and may leave this page to do so.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = "none";
});

/**
 * What invites the user to drop a file of this sort.
 * @param {string} accepts
 */
export function invitation(accepts) {
  return `Drop ${SORTS[accepts]?.noun ?? "a file"} here`;
}

/**
 * Makes a place on which files are dropped, with a button for choosing them.
 * @param {HTMLElement} content
 * @param {object} options
 * @param {import("../core/book.js").Book} options.book
 * @param {string} options.accepts
 * @param {string} options.label
 * @param {boolean} [options.takesMany]
 * @param {(paths: Promise<string[]>) => void} options.take
 */
export function dropZone(content, { book, accepts, label, takesMany = false, take }) {
  /** @param {File[]} files */
  async function copy(files) {
    if (files.length > 1 && !takesMany) throw new RangeError("Only one file goes here.");
    // Systems hand files over in no useful order, and people number theirs.
    files.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
    zone.classList.add("is-waiting");
    return Promise.all(files.map((file) => book.addFile(file))).finally(() => zone.classList.remove("is-waiting"));
  }
  const picker = element("input", {
    type: "file",
    hidden: true,
    accept: SORTS[accepts]?.endings,
    multiple: takesMany,
    onchange() {
      if (picker.files?.length) take(copy([...picker.files]));
      picker.value = "";
    },
  });
  const button = element(
    "button",
    { type: "button", "aria-label": `Choose a file for ${label}`, onclick: () => picker.click() },
    "Choose…",
  );
  const zone = element("div", { class: "set-drop" }, content, button, picker);
  zone.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    zone.classList.add("is-target");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("is-target"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("is-target");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(copy([...event.dataTransfer.files]));
  });
  return zone;
}

/**
 * @param {string} accepts
 * @param {Site} site
 * @returns {Control}
 */
export function pathControl(accepts, site) {
  const path = site.place.path();
  // At the top of the file, such a key names a folder, an output or another book, for which a copy is no use.
  if (!SORTS[accepts] && path.length === 1)
    return textControl({ ...site.attributes, placeholder: "A path from the book’s folder" });
  const text = textControl({ ...site.attributes, placeholder: invitation(accepts), spellcheck: "false" });
  const zone = dropZone(text.element, {
    book: site.file.book,
    accepts,
    label: site.key.label,
    take: (paths) => paths.then(([path]) => site.choose(path), site.fail),
  });
  return {
    element: zone,
    show(value) {
      text.show(value);
      zone.classList.toggle("is-filled", value !== null);
    },
    read: text.read,
  };
}

/**
 * A name, one's own characters, or a picture for each digit.
 * @param {import("./catalog.js").Option[]} suggestions
 * @param {Site} site
 * @returns {Control}
 */
export function symbolsControl(suggestions, site) {
  const named = suggestingControl(suggestions, site);
  const pictures = element("span", {});
  const zone = dropZone(pictures, {
    book: site.file.book,
    accepts: "picture",
    label: site.key.label,
    takesMany: true,
    take: (paths) => paths.then(site.choose, site.fail),
  });
  return {
    element: element("div", { class: "set-stack" }, named.element, zone),
    show(value) {
      const isList = Array.isArray(value);
      named.show(isList ? "…" : value);
      pictures.textContent = isList ? value.join(", ") : "Or drop a picture for each digit";
      zone.classList.toggle("is-filled", isList);
    },
    read: named.read,
  };
}
