// The engine's marks as SVG: for the board, the printed sheets and the examples.
/* global Dom */
/* exported Drawing */
"use strict";

const Drawing = (() => {
  /** SVG units to a cell. WebKit draws no text whose size is less than one unit. */
  const UNITS = 100;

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

  /**
   * The room for clues, left of and above a grid, in cells.
   * @param {Opened} puzzle
   */
  const gutter = ({ constraints }) => (constraints.some(({ kind }) => kind === "sandwich") ? 0.7 : 0);

  /**
   * What lies under the cells. Arms round a middle grid may touch without sharing a rule, so neighbours differ in tint.
   * @param {Opened} puzzle
   */
  function grounds({ rulings: { borders, shaded } }) {
    const tint = (/** @type {number} */ grid) => (borders.length === 5 && grid > 0 ? ` arm-${grid % 2}` : "");
    return [
      ...borders.map((border, grid) => path(`ground${tint(grid)}`, [border], "z")),
      ...shaded.map((area) => path("shaded", [area], "z")),
    ];
  }

  /**
   * A cage's dashes leave a gap at the first corner for its sum.
   * @param {Opened["cages"][number]} outline
   */
  function cage({ corners, label }) {
    if (label === null) return [path("cage", [corners], "z")];
    const [[x, y], ...rest] = corners;
    const dashes = path("cage", [[[x + 0.18 * label.length, y], ...rest, [x, y + 0.26]]]);
    return [dashes, text("cage-sum", x - 0.04, y + 0.08, label)];
  }

  /**
   * What lies over the cells.
   * @param {Opened} puzzle
   * @param {number | null} grid the only one to outline, if any
   */
  function lines({ rulings: { thin, heavy, borders }, cages }, grid = null) {
    const outlines = (grid === null ? borders : [borders[grid]]).map((border) => path("outline", [border], "z"));
    return [path("cell-lines", thin), path("box-lines", heavy), ...outlines, ...cages.flatMap(cage)];
  }

  /**
   * @param {number[]} box left, top, width and height, in cells
   * @param {SVGElement[]} parts
   */
  const picture = (box, parts) =>
    Dom.svg("svg", { class: "drawing", viewBox: box.map(scaled).join(" "), "aria-hidden": "true" }, ...parts);

  /**
   * A whole puzzle with its clues.
   * @param {Opened} puzzle
   * @param {number[]} digits the givens, or more
   */
  function whole(puzzle, digits) {
    const { positions, givens, symbols, constraints, side, cages } = puzzle;
    const room = gutter(puzzle);
    const middle = cages.length > 0 ? 0.56 : 0.5;
    const entries = positions.flatMap(([row, column], cell) =>
      digits[cell] ? text(givens[cell] ? "given" : "entry", column + 0.5, row + middle, symbols[digits[cell] - 1]) : [],
    );
    const clues = constraints.flatMap((clue) => {
      if (clue.kind !== "sandwich") return [];
      const [row, column] = positions[clue.cells[0]];
      const [x, y] = clue.line === "row" ? [-room / 2, row + 0.5] : [column + 0.5, -room / 2];
      return text("sum", x, y, clue.sum);
    });
    const parts = [...grounds(puzzle), ...lines(puzzle), ...entries, ...clues];
    return picture([-room, -room, side + room, side + room], parts);
  }

  return { rect, text, gutter, grounds, lines, picture, whole };
})();
