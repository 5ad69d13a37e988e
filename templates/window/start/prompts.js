// The one question that is asked before a book opens: a new book's title, or where an old one is.

import { addressOf, post } from "../core/api.js";
import { element, fill, setAvailable, withCode } from "../core/dom.js";
import { reasonOf } from "../core/words.js";

/**
 * @param {HTMLElement} screen
 * @param {import("./starters.js").Starter} starter
 * @param {string} folder Where new books go.
 */
export function askForTitle(screen, starter, folder) {
  ask(screen, {
    heading: starter.title,
    about: starter.about,
    label: "Title",
    help: `You can change it later. The book gets a folder of its own in ${folder}.`,
    ifEmpty: "Type a title. A working title will do.",
    action: "Make the book",
    request: (title) => ({ starter: starter.name, title }),
  });
}

/** @param {HTMLElement} screen */
export function askForPath(screen) {
  ask(screen, {
    heading: "Open a book",
    about: "A book is a folder with a `book.toml` in it.",
    label: "Path of the book’s folder or file",
    help: "Copy it from the address bar of your file manager, and paste it here.",
    ifEmpty: "Type or paste where the book is.",
    action: "Open",
    request: (path) => ({ path }),
  });
}

/**
 * @param {HTMLElement} screen
 * @param {{heading: string, about: string, label: string, help: string, ifEmpty: string, action: string,
 *   request: (typed: string) => object}} question
 */
function ask(screen, { heading, about, label, help, ifEmpty, action, request }) {
  const field = element("input", {
    id: "prompt-field",
    autocomplete: "off",
    "aria-describedby": "prompt-help prompt-fault",
  });
  const fault = element("p", { id: "prompt-fault", class: "prompt-fault", role: "alert" });
  const submit = element("button", { class: "primary" }, action);
  let isWaiting = false;

  /** @param {string} reason */
  function refuse(reason) {
    fill(fault, withCode(reason));
    field.setAttribute("aria-invalid", "true");
    field.focus();
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = field.value.trim();
    if (isWaiting) return;
    if (!typed) return refuse(ifEmpty);
    isWaiting = true;
    setAvailable(submit, false);
    try {
      location.hash = addressOf((await post("books", request(typed))).id);
    } catch (error) {
      isWaiting = false;
      setAvailable(submit, true);
      refuse(reasonOf(error));
    }
  }

  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { class: "prompt", "aria-labelledby": "prompt-heading", onclose: () => dialog.remove() },
    element(
      "form",
      { onsubmit },
      element("h2", { id: "prompt-heading" }, heading),
      element("p", { class: "quiet" }, withCode(about)),
      element("label", { for: field.id }, label),
      field,
      fault,
      element("p", { id: "prompt-help", class: "quiet" }, help),
      element(
        "div",
        { class: "dialog-actions" },
        element("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
        submit,
      ),
    ),
  );
  screen.append(dialog);
  dialog.showModal();
}
