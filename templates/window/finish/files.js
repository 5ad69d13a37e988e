// The files of one finished edition, and what to upload where.

import { element, withCode } from "../core/dom.js";
import { icon, iconButton } from "../core/icons.js";
import { capitalised, reasonOf, sentence } from "../core/words.js";

/**
 * @typedef {{role: string, path: string, advice: string}} WrittenFile
 * @typedef {{name: string | null, printer: string, files: WrittenFile[], steps: string[],
 *   is_whole: boolean}} Edition
 */

/**
 * @param {Edition} edition
 * @param {boolean} hasOthers
 * @param {(text: string) => void} say
 */
export function editionFiles({ name, printer, files, steps }, hasOthers, say) {
  const title = name === null ? "Main edition" : `Edition “${name}”`;
  return element(
    "section",
    { class: "finished-edition" },
    hasOthers && element("h3", {}, title, element("span", { class: "quiet" }, ` · ${printer}`)),
    element(
      "ul",
      { class: "finished-files" },
      files.map((file) => fileRow(file, say)),
    ),
    steps.length > 0 &&
      element(
        "div",
        { class: "finished-steps" },
        element(hasOthers ? "h4" : "h3", {}, "What to do next"),
        element(
          "ol",
          {},
          steps.map((step) => element("li", {}, withCode(sentence(step)))),
        ),
      ),
  );
}

/**
 * A printer's upload form opens a file chooser, into which the copied path can be pasted.
 * @param {WrittenFile} file
 * @param {(text: string) => void} say
 */
function fileRow({ role, path, advice }, say) {
  const name = path.split(/[\\/]/).at(-1);
  const copy = () =>
    navigator.clipboard.writeText(path).then(
      () => say(`The path of ${name} is copied.`),
      (error) => say(reasonOf(error)),
    );
  return element(
    "li",
    {},
    icon("file"),
    element(
      "div",
      {},
      element("p", {}, element("strong", {}, capitalised(role)), " ", element("code", { title: path }, name)),
      element("p", { class: "quiet" }, withCode(sentence(advice))),
    ),
    iconButton("copy", `Copy the path of ${name}`, copy),
  );
}
