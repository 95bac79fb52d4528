import fc from "fast-check";
import {
  bearing,
  clipToCone,
  covers,
  crossingsOf,
  distance,
  distanceTo,
  encloses,
  gap,
  gapTo,
  hullOf,
  nearestOf,
  normalFacing,
  offsetOf,
  overlap,
  passesThrough,
  pointAt,
  rectangle,
  rectangleAbout,
  segmentsTouch,
  sideOf,
  slideThrough,
  snap,
  snapped,
  spansIn,
  totalOf,
  toward,
  turnBetween,
  within,
  without,
} from "../../src/geometry/table";

const at = (x: number, y: number) => ({ x, y });
const square = (x: number, y: number, facing = 0) => rectangleAbout({ x, y, facing }, 1, 1);
const snappedSpans = (spans) => spans.map((span) => span.map(snap));
const viaJson = (value) => JSON.parse(JSON.stringify(value));

const figure = (most: number) => fc.integer({ min: 0, max: most * 1e4 }).map((value) => value / 1e4);
const pose = fc.record({ x: figure(144), y: figure(72), facing: figure(359) });
const always = (...args: any[]) => fc.assert((fc.property as any)(...args), { seed: 1862, numRuns: 300 });

describe("facings", () => {
  it("run clockwise from north", () => {
    expect([at(0, 1), at(1, 1), at(1, 0), at(0, -1), at(-1, 0)].map((to) => bearing(at(0, 0), to))).toEqual([
      0, 45, 90, 180, 270,
    ]);
    expect(pointAt({ x: 5, y: 5, facing: 180 }, 2, 1)).toEqual(at(4, 3));
    expect(offsetOf({ x: 5, y: 5, facing: 90 }, at(8, 4))).toEqual({ ahead: 3, right: 1 });
  });

  it("turn the shorter way", () => {
    expect([turnBetween(350, 10), turnBetween(10, 350), turnBetween(0, 180)]).toEqual([20, -20, 180]);
    expect([-90, 360, 359.99999, -0].map(normalFacing)).toEqual([270, 0, 0, 0]);
  });
});

describe("exact ranges", () => {
  it("include the limit, and a thousandth more at most", () => {
    expect([within(0.1 + 0.2, 0.3), within(12.0009, 12), within(12.0011, 12)]).toEqual([true, true, false]);
  });

  it("hold at any bearing, once recorded and read back", () => {
    always(pose, (from) => {
      const [exact, over] = [8, 8.002].map((range) => viaJson(snapped(toward(from, from.facing, range))));
      expect([
        within(distance(from, exact), 8),
        within(8, distance(from, exact)),
        within(distance(from, over), 8),
      ]).toEqual([true, true, false]);
    });
  });

  it("tie to the first listed", () => {
    expect(nearestOf([5, 3.0004, 3, 4], (length) => length)).toBe(3.0004);
  });

  it("are recorded as JSON will give them back", () => {
    expect(snap(-0.00001)).toBe(0);
    always(
      fc.double({ min: -200, max: 200, noNaN: true }),
      (value) => void expect(viaJson(snap(value))).toBe(snap(value)),
    );
  });
});

describe("collinear lines", () => {
  it("are told exactly from those a hair off", () => {
    expect([0, 2 ** -53, -(2 ** -53)].map((hair) => sideOf(at(12, 12), at(24, 24), at(0.5, 0.5 + hair)))).toEqual([
      0, 1, -1,
    ]);
  });

  it("touch if they share a stretch or an end", () => {
    expect([1, 2, 2.01].map((x) => segmentsTouch(at(0, 0), at(2, 0), at(x, 0), at(5, 0)))).toEqual([true, true, false]);
    expect(segmentsTouch(at(0, 0), at(2, 2), at(0, 2), at(2, 0))).toBe(true);
  });

  it("cross a wall once, even with a halt on it or at its bend, and never along it", () => {
    const wall = [at(0, 5), at(4, 5), at(8, 7)];
    expect(crossingsOf(wall, at(2, 0), at(2, 9))).toEqual([5]);
    expect(crossingsOf(wall, at(4, 0), at(4, 9))).toEqual([5]);
    for (const [from, to] of [
      [0, 9],
      [9, 0],
    ]) {
      expect([...crossingsOf(wall, at(2, from), at(2, 5)), ...crossingsOf(wall, at(2, 5), at(2, to))]).toHaveLength(1);
    }
    expect([crossingsOf(wall, at(0, 5), at(3, 5)), crossingsOf(wall, at(9, 0), at(9, 9))]).toEqual([[], []]);
  });

  it("do not pass through a stand whose edge or corner they graze, at any facing", () => {
    always(pose, (centre) => {
      const passes = (a, b, c, d) =>
        passesThrough(rectangleAbout(centre, 1, 1), snapped(pointAt(centre, a, b)), snapped(pointAt(centre, c, d)));
      expect([passes(-5, 0.5, 5, 0.5), passes(0, 1, 1, 0), passes(5, 0, 0.5, 0), passes(-5, 0.49, 5, 0.49)]).toEqual([
        false,
        false,
        false,
        true,
      ]);
    });
  });
});

describe("touching edges", () => {
  it("are no overlap and no gap, at any facing, once recorded and read back", () => {
    always(pose, (one) => {
      const beside = (right) =>
        rectangleAbout(viaJson({ ...snapped(pointAt(one, 0.3, right)), facing: one.facing }), 4, 1);
      const own = rectangleAbout(one, 4, 1);
      expect([overlap(own, beside(4)), within(gap(own, beside(4)), 0)]).toEqual([false, true]);
      expect([overlap(own, beside(3.99)), within(gap(own, beside(4.01)), 0)]).toEqual([true, false]);
    });
  });

  it("are measured between the nearest points", () => {
    expect(gap(square(0, 0), square(4, 5))).toBe(5);
    expect(gap(square(0, 0), square(3, 0, 45))).toBeCloseTo(2.5 - Math.SQRT1_2);
    expect(gap(rectangleAbout({ x: 0, y: 0, facing: 0 }, 9, 1), rectangleAbout({ x: 0, y: 0, facing: 90 }, 9, 1))).toBe(
      0,
    );
    expect([gap([at(-3, 0), at(3, 0)], square(0, 0)), gap([at(-3, 2), at(3, 2)], square(0, 0))]).toEqual([0, 1.5]);
    expect([distanceTo(square(0, 0), at(0.2, 0)), distanceTo(square(0, 0), at(2, 0))]).toEqual([0, 1.5]);
    expect([encloses(square(0, 0), at(0.4, 0)), encloses(square(0, 0), at(0.5, 0))]).toEqual([true, false]);
  });

  it("stop a slide, unless it only brushes by or is drawing off", () => {
    expect(slideThrough(square(0, 0), 0, square(0.5, 5))).toEqual([4, 6]);
    expect(slideThrough(square(0, 0), 0, square(0, 1))).toEqual([0, 2]);
    expect(slideThrough(square(0, 0), 0, square(0, 0.5))).toEqual([-0.5, 1.5]);
    expect([square(1, 5), square(0, -1), square(0, -4)].map((other) => slideThrough(square(0, 0), 0, other))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("are where any slide first meets an obstacle", () => {
    always(pose, figure(359), figure(359), (one, heading, facing) => {
      const obstacle = rectangleAbout({ ...toward(one, heading, 12), facing }, 5, 2);
      const [start] = slideThrough(rectangleAbout(one, 6, 1), heading, obstacle)!;
      const after = (length) => rectangleAbout({ ...snapped(toward(one, heading, length)), facing: one.facing }, 6, 1);
      expect([
        within(gap(after(start), obstacle), 0),
        overlap(after(start), obstacle),
        overlap(after(start + 0.1), obstacle),
      ]).toEqual([true, false, true]);
    });
  });

  it("put a corner on the ray inside a cone", () => {
    const front = { x: 0, y: 0, facing: 0 };
    const inCone = (x) => clipToCone(rectangle({ x, y: 3, facing: 0 }, 0, 1, -1, 0), front, 2);
    expect([inCone(4), inCone(4.01)]).toEqual([[at(4, 3)], []]);
    expect(distanceTo(inCone(4), front)).toBe(5);
    expect(inCone(-0.5)).toHaveLength(4);
    expect(clipToCone(square(0, -0.6), front, 2)).toEqual([]);
  });
});

describe("regions", () => {
  const horseshoe = { polygon: [at(0, 0), at(6, 0), at(6, 4), at(4, 4), at(4, 2), at(2, 2), at(2, 4), at(0, 4)] };
  const road = { line: [at(0, 0), at(10, 0), at(10, 10)], width: 2 };

  it("include their boundary", () => {
    expect([at(1, 3), at(3, 2), at(6, 4), at(3, 2.01)].map((point) => covers(horseshoe, point))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect([at(5, 1), at(10.6, -0.8), at(11, -1), at(5, 1.01)].map((point) => covers(road, point))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect([
      gapTo(road, at(5, 4), at(5, 4)),
      gapTo(horseshoe, at(1, 1), at(1, 2)),
      gapTo(horseshoe, at(9, 0), at(9, 4)),
    ]).toEqual([3, 0, 3]);
  });

  it("hold stretches of a leg", () => {
    expect(snappedSpans(spansIn(horseshoe, at(-1, 3), at(7, 3)))).toEqual([
      [1, 3],
      [5, 7],
    ]);
    expect(snappedSpans(spansIn(horseshoe, at(-1, 0), at(7, 0)))).toEqual([[1, 7]]);
    expect(snappedSpans(spansIn(road, at(5, -3), at(5, 3)))).toEqual([[2, 4]]);
    expect(snappedSpans(spansIn(road, at(-4, 0), at(14, 0)))).toEqual([[3, 15]]);
  });

  it("are touched at a corner over no length", () => {
    const touch = spansIn(horseshoe, at(5, 5), at(7, 3));
    expect([touch.length, snap(totalOf(touch))]).toEqual([1, 0]);
  });

  it("hold the same length of a leg in either direction", () => {
    always(figure(8), figure(5), figure(8), figure(5), (a, b, c, d) => {
      for (const region of [horseshoe, road])
        expect(totalOf(spansIn(region, at(a, b), at(c, d)))).toBeCloseTo(
          totalOf(spansIn(region, at(c, d), at(a, b))),
          2,
        );
    });
  });

  it("can be taken one from another", () => {
    expect(
      without(
        [[0, 10]],
        [
          [2, 3],
          [9, 12],
        ],
      ),
    ).toEqual([
      [0, 2],
      [3, 9],
    ]);
    expect(
      without(
        [
          [1, 1],
          [5, 5],
        ],
        [[4, 5]],
      ),
    ).toEqual([[1, 1]]);
  });
});

it("a hull keeps only its corners, anticlockwise", () => {
  expect(hullOf([...square(0, 0), ...square(0, 3)])).toEqual([
    at(-0.5, -0.5),
    at(0.5, -0.5),
    at(0.5, 3.5),
    at(-0.5, 3.5),
  ]);
});
