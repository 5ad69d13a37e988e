// The engine's marks as SVG: for the board, the printed sheets and the examples.
/* global Dom */
/* exported Drawing */
"use strict";

const Drawing = (() => {
  /** SVG units to a cell. WebKit draws no text whose size is less than one unit. */
  const UNITS = 100;

  /** The room for the labels beyond one side of a figure, in cells. */
  const GUTTER = 0.7;

  /** Where small type stands in its square: its start in the top left, and its middle elsewhere. */
  const CORNERS = { "top-left": [0.07, 0.19], "top-right": [0.7, 0.28], "bottom-left": [0.3, 0.73] };

  /** The most characters that fit across a cell at the usual size of a label in its corner. */
  const LONGEST_CORNER_LABEL = 5;

  /** @param {number} cells */
  const scaled = (cells) => Math.round(cells * UNITS);

  /** @type {(className: string, lines: Point[][], end?: "z" | "") => SVGElement} */
  const path = (className, lines, end = "") =>
    Dom.svg("path", {
      class: className,
      d: lines.map((points) => `M${points.map((point) => point.map(scaled).join(" ")).join("L")}${end}`).join(""),
    });

  /** @type {(className: string, left: number, top: number, width: number, height?: number) => SVGElement} */
  function rect(className, left, top, width, height = width) {
    const [x, y] = [scaled(left), scaled(top)];
    return Dom.svg("rect", { class: className, x, y, width: scaled(width), height: scaled(height) });
  }

  /** @type {(className: string, x: number, y: number, value: string | number) => SVGElement} */
  const text = (className, x, y, value) =>
    Dom.svg("text", { class: className, x: scaled(x), y: scaled(y), dy: "0.36em" }, String(value));

  /** @param {[row: number, column: number]} position */
  function cross([row, column]) {
    /** @type {(from: number, to: number) => Point[]} */
    const stroke = (from, to) => [
      [column + from, row + 0.3],
      [column + to, row + 0.7],
    ];
    return path("cross", [stroke(0.3, 0.7), stroke(0.7, 0.3)]);
  }

  /** @type {(marks: Mark[]) => Label[]} */
  const labels = (marks) => marks.filter((mark) => mark.shape === "label");

  /** @param {Mark[]} marks */
  const hasCornerLabels = (marks) =>
    marks.some((mark) => mark.shape === "outline" || (mark.shape === "text" && mark.corner === "top-left"));

  /**
   * The room that labels take beyond each side of the figure, in cells.
   * @param {Mark[]} marks
   */
  function room(marks) {
    const room = { top: 0, right: 0, bottom: 0, left: 0 };
    for (const { side } of labels(marks)) room[side] = GUTTER;
    return room;
  }

  /**
   * @param {Label} label
   * @param {number} width the figure's, in cells
   * @param {number} height
   * @returns {Point}
   */
  function centreOf({ side, index }, width, height) {
    if (side === "left" || side === "right") return [side === "left" ? -GUTTER / 2 : width + GUTTER / 2, index + 0.5];
    return [index + 0.5, side === "top" ? -GUTTER / 2 : height + GUTTER / 2];
  }

  /**
   * Any mark within the figure.
   * @param {Mark} mark
   * @returns {SVGElement[]}
   */
  function draw(mark) {
    switch (mark.shape) {
      case "outline": {
        if (mark.label === null) return [path("dashes", [mark.corners], "z")];
        // The dashes leave a gap at the first corner for the label.
        const [[x, y], ...rest] = mark.corners;
        const dashes = path("dashes", [[[x + 0.18 * mark.label.length, y], ...rest, [x, y + 0.26]]]);
        return [dashes, text("corner-label", x - 0.04, y + 0.08, mark.label)];
      }
      case "path": {
        if (mark.pen === "wall") return [path("box-lines", [mark.points])];
        const line = path(`stroked ${mark.pen.round.ink}`, [mark.points]);
        line.setAttribute("stroke-width", String(scaled(mark.pen.round.width)));
        return [line];
      }
      case "disc": {
        const [cx, cy] = mark.centre.map(scaled);
        return [Dom.svg("circle", { class: `filled ${mark.ink} ${mark.layer}`, cx, cy, r: scaled(mark.diameter / 2) })];
      }
      case "area":
        return [path(`filled ${mark.ink} ${mark.layer}`, [mark.corners], "z")];
      case "text": {
        const [x, y] = CORNERS[mark.corner];
        const kind = mark.corner === "top-left" ? "corner-label" : "block-label";
        const type = text(`small-type ${kind}`, mark.column + x, mark.row + y, mark.text);
        type.style.setProperty("--fit", String(Math.min(1, LONGEST_CORNER_LABEL / mark.text.length)));
        return [type];
      }
      case "label":
        return [];
    }
  }

  /**
   * The parts of a clue carry the index of their mark, so that a hint can pick them out.
   * @type {(marks: Mark[], layer: Mark["layer"]) => SVGElement[]}
   */
  const layer = (marks, layer) =>
    marks.flatMap((mark, index) => {
      const parts = mark.layer === layer ? draw(mark) : [];
      if (mark.role === "clue") parts.forEach((part) => part.setAttribute("data-mark", String(index)));
      return parts;
    });

  /**
   * What lies under the cells. Arms round a middle grid may touch without sharing a rule, so neighbours differ in tint.
   * @param {Opened} puzzle
   */
  function grounds({ rulings: { borders, shaded }, marks }) {
    const tint = (/** @type {number} */ grid) => (borders.length === 5 && grid > 0 ? ` arm-${grid % 2}` : "");
    return [
      ...borders.map((border, grid) => path(`ground${tint(grid)}`, [border], "z")),
      ...shaded.map((area) => path("filled shade", [area], "z")),
      ...layer(marks, "under"),
    ];
  }

  /**
   * What lies over the cells.
   * @param {Opened} puzzle
   * @param {number | null} grid the only one to outline, if any
   */
  function lines({ rulings: { thin, heavy, borders, inset }, marks }, grid = null) {
    const kind = inset > 0 ? "outline of-cell" : "outline";
    const outlines = (grid === null ? borders : [borders[grid]]).map((border) => path(kind, [border], "z"));
    return [path("cell-lines", thin), path("box-lines", heavy), ...outlines, ...layer(marks, "over")];
  }

  /**
   * @param {number[]} box left, top, width and height, in cells
   * @param {SVGElement[]} parts
   */
  const picture = (box, parts) =>
    Dom.svg("svg", { class: "drawing", viewBox: box.map(scaled).join(" "), "aria-hidden": "true" }, ...parts);

  /**
   * A picture of these parts of a figure, with the labels among `marks` around it.
   * @param {SVGElement[]} parts
   * @param {Mark[]} marks
   * @param {number} width the figure's, in cells
   * @param {number} height
   */
  function labelled(parts, marks, width, height) {
    const { top, right, bottom, left } = room(marks);
    const texts = labels(marks).map((label) => text("label", ...centreOf(label, width, height), label.text));
    return picture([-left, -top, left + width + right, top + height + bottom], [...parts, ...texts]);
  }

  /**
   * One filled row with its marks.
   * @param {Opened["examples"][number]} example
   */
  function row({ digits, marks }) {
    const parts = [
      rect("ground", 0, 0, digits.length, 1),
      ...layer(marks, "under"),
      ...digits.map((_, at) => rect("cell-lines", at, 0, 1)),
      rect("outline", 0, 0, digits.length, 1),
      ...layer(marks, "over"),
      ...digits.map((digit, at) => text("entry", at + 0.5, 0.5, digit)),
    ];
    return labelled(parts, marks, digits.length, 1);
  }

  /**
   * A whole puzzle with its clues.
   * @param {Opened} puzzle
   * @param {number[]} digits the givens, or more
   */
  function whole(puzzle, digits) {
    const { positions, givens, symbols, marks, rulings, width, height } = puzzle;
    const middle = hasCornerLabels(marks) ? 0.56 : 0.5;
    const entries = positions.flatMap(([row, column], cell) =>
      digits[cell] ? text(givens[cell] ? "given" : "entry", column + 0.5, row + middle, symbols[digits[cell] - 1]) : [],
    );
    for (const entry of entries) entry.style.setProperty("--fit", String(1 - rulings.inset));
    return labelled([...grounds(puzzle), ...lines(puzzle), ...entries], marks, width, height);
  }

  return { text, cross, labels, hasCornerLabels, room, centreOf, grounds, lines, picture, row, whole };
})();
