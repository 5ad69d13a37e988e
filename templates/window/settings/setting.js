// One labelled control, and the rules by which what the user gives it gets into the book file.

import { Refusal } from "../core/api.js";
import { element, newId } from "../core/dom.js";
import { Overtaken, isSame } from "./book-file.js";
import { inWords } from "./catalog.js";
import { makeControl } from "./controls.js";
import { Notes, helpText, iconButton, messageOf } from "./parts.js";

/**
 * @typedef {import("../core/book.js").Path} Path
 *
 * @typedef {object} Place Where a value is in the book file.
 * @property {() => Path} path It changes when a list is reordered.
 * @property {() => boolean} [isGone] The item that it was in has been removed.
 * @property {(value: unknown) => import("../core/book.js").Change[]} [alongWith] What must change with it.
 * @property {() => string[] | undefined} [offered] The only choices that make sense now.
 * @property {() => boolean} [isSetAside] Another key is in its place, so its default does not hold.
 */

export class Setting {
  #file;
  #key;
  #place;
  #control;
  #reset;
  #notes = new Notes();
  /** The user has typed something that has not been sent. */
  #isEdited = false;
  #savesUnderWay = 0;
  /** The user's value, if it could not be saved. @type {{value: unknown, error: unknown} | null} */
  #unsaved = null;
  /** What was shown when the user began, and all sent since. Any other value is someone else's. @type {unknown[]} */
  #known = [];

  /**
   * @param {import("./book-file.js").BookFile} file
   * @param {import("./catalog.js").Key} key
   * @param {Place} place
   */
  constructor(file, key, place) {
    this.#file = file;
    this.#key = key;
    this.#place = place;
    const [id, labelId, helpId] = [newId(), newId(), newId()];
    this.#notes.element.id = newId();
    this.#control = makeControl(key.kind, {
      file,
      key,
      place,
      attributes: { id, "aria-labelledby": labelId, "aria-describedby": `${this.#notes.element.id} ${helpId}` },
      choose: (value) => this.#save(value),
      fail: (error) => this.#fail(this.#value(), error),
    });
    this.label = element("label", { id: labelId, for: id }, key.label);
    this.#reset = iconButton("reset", "Put back to the default", () => {
      this.focus();
      this.#save(null);
    });
    this.#reset.ariaLabel = `Reset ${key.label}`;
    this.#reset.classList.add("set-reset");
    this.element = element(
      "div",
      { class: "setting", onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event) },
      this.label,
      this.#control.element,
      this.#reset,
      this.#notes.element,
      helpText(key.help, helpId),
    );
    this.#control.element.classList.add("set-control");
    this.#control.element.addEventListener("input", ({ target }) => {
      if (isTypedIn(target)) this.#isEdited = true;
    });
    this.#control.element.addEventListener("focusout", () => this.#saveTyped());
  }

  /** The control has something of the user's that the file has not. */
  get isBusy() {
    return this.#isEdited || this.#savesUnderWay > 0 || this.#unsaved !== null;
  }

  update() {
    const path = this.#place.path();
    const isStated = this.#file.stated(path) !== null;
    if (!this.isBusy) {
      this.#known = [this.#value()];
      this.#control.show(this.#value());
    }
    this.element.dataset.key = path.join(".");
    this.element.classList.toggle("is-stated", isStated || this.isBusy);
    this.#reset.hidden = !isStated || typeof path.at(-1) === "number";
    const trouble = this.#trouble();
    if (trouble) this.#file.troubles.set(this.#place, trouble.severity);
    else this.#file.troubles.delete(this.#place);
    this.#field().ariaInvalid = trouble?.severity === "error" ? "true" : null;
    this.#notes.show([...(trouble ? [trouble] : []), ...this.#file.findings(path)]);
  }

  focus() {
    const field = this.#field();
    (field.querySelector(/** @type {"input"} */ ("input:checked")) ?? field.querySelector("input") ?? field).focus();
  }

  reveal() {
    this.focus();
    this.element.scrollIntoView({ block: "center" });
    this.element.animate({ backgroundColor: ["var(--warning-wash)", "transparent"] }, 1600);
  }

  /** The element that the label names. */
  #field() {
    const own = this.#control.element;
    return /** @type {HTMLElement} */ (own.querySelector(`#${this.label.htmlFor}`) ?? own);
  }

  #usual() {
    const path = this.#place.path();
    const inherited = this.#key.is_own ? this.#file.fromEarlierVolume(path) : this.#file.inherited(path);
    return inherited ?? (this.#place.isSetAside?.() ? null : this.#key.default) ?? null;
  }

  #value() {
    return this.#file.stated(this.#place.path()) ?? this.#usual();
  }

  #isOvertaken() {
    return !this.#known.some((value) => isSame(value, this.#value()));
  }

  /** @returns {import("./parts.js").Note | null} */
  #trouble() {
    if (this.#savesUnderWay === 0 && this.#isOvertaken()) {
      const theirs = this.#value() === null ? "nothing here" : `“${inWords(this.#key.kind, this.#value())}”`;
      return {
        severity: "warning",
        message: `This was changed somewhere else, so yours is not saved. The book file now has ${theirs}.`,
        actions: { "Keep mine": () => this.#insist(), "Use the file’s": () => this.#restore() },
      };
    }
    if (!this.#unsaved) return null;
    const { error } = this.#unsaved;
    const isWrong = error instanceof RangeError || (error instanceof Refusal && !error.isConflict);
    const restore = { "Put it back": () => this.#restore() };
    const actions = isWrong ? restore : { "Try again": () => this.#insist(), ...restore };
    return { severity: "error", message: messageOf(error), isAnswer: true, actions };
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing) return;
    if (event.key === "Escape" && (this.#isEdited || this.#unsaved)) {
      event.stopPropagation();
      this.#restore();
    }
    const startsLine = event.target instanceof HTMLTextAreaElement && !event.ctrlKey && !event.metaKey;
    if (event.key === "Enter" && !startsLine) this.#saveTyped();
  }

  #restore() {
    this.#isEdited = false;
    this.#unsaved = null;
    this.#updateAll();
    if (!this.#control.element.contains(document.activeElement)) this.focus();
  }

  #insist() {
    this.#known = [this.#value()];
    this.focus();
    if (this.#isEdited) this.#saveTyped();
    else if (this.#unsaved) this.#save(this.#unsaved.value);
  }

  #saveTyped() {
    if (!this.#isEdited || !this.#control.read) return;
    try {
      const value = this.#control.read();
      const isUnchanged = isSame(value, this.#file.stated(this.#place.path()));
      if (!isUnchanged || this.#savesUnderWay > 0) return void this.#save(value);
      this.#isEdited = false;
      this.#unsaved = null;
      this.#updateAll();
    } catch (error) {
      this.#fail(null, error);
    }
  }

  /** @param {unknown} value `null` takes the key out of the file. */
  async #save(value) {
    this.#isEdited = false;
    this.#unsaved = null;
    this.#savesUnderWay += 1;
    try {
      await this.#file.save(() => this.#changes(value));
      this.#unsaved = null;
      this.#known.push(this.#value());
    } catch (error) {
      this.#unsaved = { value, error };
    }
    this.#savesUnderWay -= 1;
    this.#updateAll();
  }

  /**
   * @param {unknown} value
   * @returns {import("../core/book.js").Change[]}
   */
  #changes(value) {
    if (this.#place.isGone?.() || this.#isOvertaken()) throw new Overtaken("This was changed somewhere else.");
    this.#known.push(value ?? this.#usual());
    const path = this.#place.path();
    if (value === null && typeof path.at(-1) === "number") return [{ op: "remove", path }];
    return [this.#file.setting(path, value), ...(this.#place.alongWith?.(value) ?? [])];
  }

  /**
   * @param {unknown} value
   * @param {unknown} error
   */
  #fail(value, error) {
    this.#unsaved = { value, error };
    this.#updateAll();
  }

  /** The marks on the cards and tabs round this setting change with it. */
  #updateAll() {
    this.#file.dispatchEvent(new Event("update"));
  }
}

/** @param {EventTarget | null} target */
function isTypedIn(target) {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && /text|date/.test(target.type));
}
