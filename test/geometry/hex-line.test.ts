import { between, type Point } from "../../src/geometry";

const line = (across: number, row: number): string[] =>
  [...between({ across: 10, row: 10 }, { across: 10 + across, row: 10 + row })].map((points) =>
    points.map((point: Point) => `${point.across - 10},${point.row - 10}`).join(" | "),
  );

describe("the line between two hex centres", () => {
  test("crosses nothing on its way to the same hex or the next", () => {
    expect([line(0, 0), line(2, 0), line(-1, 1)]).toEqual([[], [], []]);
  });

  test("passes through each hex of a row or a diagonal", () => {
    expect(line(6, 0)).toEqual(["2,0", "4,0"]);
    expect(line(-3, -3)).toEqual(["-1,-1", "-2,-2"]);
  });

  test("gives both hexes of a side that it runs along, in the order of the map", () => {
    expect(line(0, 4)).toEqual(["-1,1 | 1,1", "0,2", "-1,3 | 1,3"]);
    expect(line(3, -1)).toEqual(["1,-1 | 2,0"]);
  });

  test("crosses the same hexes from either end", () => {
    for (let row = -12; row <= 12; row++) {
      for (let across = -24 + Math.abs(row % 2); across <= 24; across += 2) {
        const [from, to] = [
          { across: 0, row: 0 },
          { across, row },
        ];
        expect([...between(to, from)].reverse()).toEqual([...between(from, to)]);
      }
    }
  });
});
