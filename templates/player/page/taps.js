// A double tap means one thing. If its first tap changes what is under the finger, the second is dropped.
/* exported Taps */
"use strict";

const Taps = (() => {
  const [MILLISECONDS, PIXELS] = [400, 24];

  /** @type {{ control: Element, x: number, y: number, time: number } | null} */
  let last = null;

  /** @param {EventTarget | null} target */
  const controlOf = (target) => (target instanceof Element ? target.closest("button, a, [role=gridcell]") : null);

  /** @param {MouseEvent} event */
  function isStray({ clientX, clientY, timeStamp, detail }) {
    // A click from a keyboard has a count of 0. Some phones count every tap as the first.
    if (!last || detail === 0 || (detail === 1 && timeStamp - last.time > MILLISECONDS)) return false;
    const near = Math.hypot(clientX - last.x, clientY - last.y) < PIXELS;
    return near && controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
  }

  /** @param {MouseEvent} event */
  function screen(event) {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const { clientX: x, clientY: y, timeStamp: time } = event;
      // Phones give a near miss to the nearest control, which is then not what lies under the finger.
      const control = controlOf(document.elementFromPoint(x, y));
      last = control && { control, x, y, time };
    }
  }

  function watch() {
    addEventListener("mousedown", screen, true);
    addEventListener("click", screen, true);
  }

  return { watch };
})();
