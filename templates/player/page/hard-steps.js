// The list from which a reader goes straight to one of a puzzle's hard steps.
/* global Dom, Words */
/* exported HardSteps */
"use strict";

const HardSteps = (() => {
  const dialog = Dom.typed("hard-list", HTMLDialogElement);

  Dom.onClick("hard-list-close", () => dialog.close());
  // The list belongs to one puzzle, and the browser's Back button may lead to another.
  addEventListener("popstate", () => dialog.close());

  /**
   * Each step has its name, and what a reader can compare with their paper: its grid and the blanks that are left.
   * @param {Opened} puzzle
   * @param {HardStep[]} steps
   * @param {(index: number) => void} onChoice
   */
  function offer({ grids }, steps, onChoice) {
    const items = steps.map(({ name, grid, blanks }, index) => {
      const position = [grids[grid].name ?? [], Words.say("toGo", { blanks })].flat().join(" · ");
      const parts = [Dom.html("b", {}, name), " ", Dom.html("span", { class: "small" }, position)];
      const button = Dom.html("button", { type: "button" }, ...parts);
      button.addEventListener("click", () => {
        dialog.close();
        onChoice(index);
        scrollTo(0, 0);
      });
      return Dom.html("li", {}, button);
    });
    Dom.get("hard-list-items").replaceChildren(...items);
    dialog.showModal();
  }

  return { offer };
})();
