// One side's route as a small line drawing, which needs neither colour nor room.

/** @import { Geometry, Point, Side } from "../types.js" */
import { BREADTH, between, Layout } from "../board/layout.js";
import { svg } from "../dom.js";

const HALF_SQUARE = 50;
const LANE = 20;
const MARGIN = 70;

/**
 * The corners of a route's line. Where it passes a square twice it keeps to one side, as traffic does.
 * @param {Layout} layout
 * @param {Side} side
 * @returns {Point[]}
 */
function line(layout, side) {
  const centres = Array.from({ length: layout.off + 1 }, (_, step) => layout.centre(side, step));
  const headings = centres.slice(1).map(([x, y], from) => {
    const [x0, y0] = centres[from];
    return [Math.sign(x - x0), Math.sign(y - y0)];
  });
  // The hand on which the way out and the way back never cross.
  const turn = headings.find(([x, y]) => x * headings[0][1] !== y * headings[0][0]) ?? [0, 0];
  const hand = Math.sign(headings[0][0] * turn[1] - headings[0][1] * turn[0]);
  const lane = layout.geometry.doubles_back ? -hand * LANE : 0;
  return centres.map(([x, y], step) => {
    const [before, after] = [headings[step - 1] ?? headings[0], headings[step] ?? headings.at(-1)];
    return [x - lane * (before[1] || after[1]), y + lane * (before[0] || after[0])];
  });
}

/**
 * @param {Geometry} geometry
 * @param {Side} side
 * @param {{ upright?: boolean, rosettes?: number[] }} options `rosettes` are steps
 */
export function routeMap(geometry, side, { upright = false, rosettes = [] } = {}) {
  const layout = new Layout(geometry, upright, "light");
  const squares = new Map(
    /** @type {Side[]} */ (["light", "dark"]).flatMap((owner) =>
      geometry.routes[owner].map((square, index) => [
        String(square),
        { centre: layout.centre(owner, index + 1), isRosette: rosettes.includes(index + 1) },
      ]),
    ),
  );
  const plaques = [...squares.values()].map(({ centre: [x, y], isRosette }) =>
    svg(
      "g",
      { transform: `translate(${x - HALF_SQUARE} ${y - HALF_SQUARE})` },
      svg("rect", { width: 100, height: 100 }),
      isRosette &&
        svg("path", {
          d: "M50 8 59 28 80 20 72 41 92 50 72 59 80 80 59 72 50 92 41 72 20 80 28 59 8 50 28 41 20 20 41 28Z",
        }),
    ),
  );
  const points = line(layout, side);
  const start = between(points[1], points[0], 0.85);
  const [last, beyond] = points.slice(-2);
  const end = between(last, beyond, 0.72);
  const [dx, dy] = [Math.sign(beyond[0] - last[0]), Math.sign(beyond[1] - last[1])];
  const [along, across] = [layout.length + 2 * MARGIN, BREADTH + 10];
  return svg(
    "svg",
    {
      class: "route-map",
      viewBox: upright ? `-5 ${-MARGIN} ${across} ${along}` : `${-MARGIN} -5 ${along} ${across}`,
      role: "img",
      "aria-label": `The route of ${side}, ${layout.off - 1} steps long.`,
    },
    svg("g", { class: "plan" }, plaques),
    svg("polyline", { points: [start, ...points.slice(1, -1), end].join(" ") }),
    svg("circle", { cx: start[0], cy: start[1], r: 17 }),
    svg("path", { d: "M-4-22 36 0-4 22Z", transform: `matrix(${dx} ${dy} ${-dy} ${dx} ${end})` }),
  );
}
