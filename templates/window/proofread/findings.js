// What is wrong with a book, or worth a look: on its page, in a list, and as a count.

import { changeDetector, element, fill, setText, withCode } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { counted, sentence } from "../core/words.js";

/**
 * @typedef {import("../core/book.js").Book} Book
 * @typedef {import("../core/book.js").Finding} Finding
 * @typedef {import("../core/book.js").State} State
 * @typedef {Pick<import("../book/screen.js").Ways, "toPlace" | "toSetting">} Ways
 */

/**
 * @param {string} label
 * @param {() => void} onclick
 */
const link = (label, onclick) => element("button", { class: "link", onclick }, label);

/**
 * @param {Finding} finding
 * @param {Ways} ways
 * @param {import("../core/dom.js").Child} wayOn A further button.
 * @param {string} [heading]
 */
function note({ severity, message, key, line }, ways, wayOn, heading) {
  return element(
    "div",
    { class: `finding-note is-${severity}` },
    icon(severity),
    element(
      "div",
      {},
      heading ? element("strong", {}, heading) : element("span", { class: "unseen" }, `${severity}: `),
      element("p", {}, withCode(sentence(message))),
      element(
        "div",
        { class: "finding-ways" },
        key && link("Change the setting", () => ways.toSetting(key)),
        !key && line !== null && element("span", {}, `Line ${line} of the book file`),
        wayOn,
      ),
    ),
  );
}

/**
 * A refusal that names no page or setting, set like a finding.
 * @param {string} reason
 * @param {string} [heading]
 */
export function failureNote(reason, heading) {
  const words = element("div", {}, heading && element("strong", {}, heading), element("p", {}, withCode(reason)));
  return element("div", { class: "finding-note is-error" }, icon("error"), words);
}

/**
 * One finding that stands for several, where there is little room.
 * @param {Finding} finding
 * @param {number} others
 * @param {import("../book/screen.js").Ways} ways
 * @param {string} [heading]
 */
export function findingMark(finding, others, ways, heading) {
  return note(finding, ways, link(others > 0 ? `See ${others} more` : "See all findings", ways.toFindings), heading);
}

/**
 * The errors come first.
 * @param {Finding[]} findings
 * @param {Ways} ways
 */
export function findingItems(findings, ways) {
  const items = ["error", "warning"]
    .flatMap((wanted) => findings.filter(({ severity }) => severity === wanted))
    .map((finding) => {
      const { page } = finding;
      const toPage =
        page !== null && link(page === "cover" ? "Show the cover" : `Show page ${page}`, () => ways.toPlace(page));
      return element("li", {}, note(finding, ways, toPage));
    });
  return element("ul", { class: "finding-items" }, items);
}

/**
 * @param {State} state
 * @returns {{kind: "error" | "warning" | "good" | "checking", words: string}}
 */
function verdict({ findings, preview }) {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const counts = [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")];
  if (findings.length > 0) return { kind: errors > 0 ? "error" : "warning", words: counts.filter(Boolean).join(", ") };
  return preview?.is_current && preview.is_checked
    ? { kind: "good", words: "No faults" }
    : { kind: "checking", words: "Checking…" };
}

/**
 * @param {Book} book
 * @param {import("../book/screen.js").Ways} ways
 */
export function findingsButton(book, ways) {
  const button = element("button", { title: "List the findings", onclick: ways.toFindings });
  const spoken = element("span", { class: "unseen", role: "status" });
  const hasChanged = changeDetector();
  book.watch((state) => {
    const { kind, words } = verdict(state);
    if (!hasChanged(words)) return;
    button.className = `verdict is-${kind}`;
    fill(button, kind !== "checking" && icon(kind), words);
    if (kind !== "checking") setText(spoken, `Findings: ${words}`);
  });
  return element("div", {}, button, spoken);
}

export class FindingsList {
  heading = element("h2", {}, "Findings");
  body = element("div");
  #closed = new AbortController();

  /**
   * @param {Book} book
   * @param {Ways} ways
   */
  constructor(book, ways) {
    const hasChanged = changeDetector();
    book.watch((state) => {
      const { kind } = verdict(state);
      if (!hasChanged([kind, state.findings])) return;
      const summary = {
        error: "An error must be mended before the book can be finished.",
        warning: "A warning does not stop the book from being finished, but is worth a look.",
        good: "Every page has been checked against the printer’s rules, and nothing is wrong.",
        checking: "The pages are being checked against the printer’s rules.",
      }[kind];
      fill(
        this.body,
        element("p", { class: "quiet" }, summary),
        state.findings.length > 0 && findingItems(state.findings, ways),
      );
    }, this.#closed.signal);
  }

  close() {
    this.#closed.abort();
  }
}
