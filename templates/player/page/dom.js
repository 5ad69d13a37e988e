// Finding and making elements. Text only ever goes in as text.
/* exported Dom */
"use strict";

const Dom = (() => {
  /** @typedef {Record<string, string | number>} Attributes */

  /**
   * @template {HTMLElement} T
   * @param {string} id
   * @param {new () => T} type
   */
  function typed(id, type) {
    const element = document.getElementById(id);
    if (element instanceof type) return element;
    throw new Error(`index.html has no ${type.name} with the id ${id}`);
  }

  /** @param {string} id */
  const get = (id) => typed(id, HTMLElement);

  /**
   * @template {Element} T
   * @param {T} element
   * @param {Attributes} attributes
   * @param {(Node | string)[]} children
   */
  function furnish(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  }

  /** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
  const html = (tag, attributes, ...children) => furnish(document.createElement(tag), attributes, children);

  /** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
  const svg = (tag, attributes, ...children) =>
    furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

  /**
   * Leaves an unchanged text alone, so that a screen reader does not repeat it.
   * @param {string} id
   * @param {string | number} text
   */
  function say(id, text) {
    if (get(id).textContent !== String(text)) get(id).textContent = String(text);
  }

  /** @type {(id: string, act: () => void) => void} */
  const onClick = (id, act) => get(id).addEventListener("click", act);

  /** @param {string[]} texts */
  const paragraphs = (texts) => texts.map((text) => html("p", {}, text));

  return { typed, get, html, svg, say, onClick, paragraphs };
})();
