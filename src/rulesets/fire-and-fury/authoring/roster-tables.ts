/** The spreadsheets in which players keep an order of battle, and what each row says of a forces file. */
import { sideIn, type BadCell, type Cells, type TableEntry, type TableForm } from "../../../kit";

type Fields = TableEntry["fields"];

/** A blank cell changes nothing. */
const given = (cell: string | undefined): string | undefined => cell || undefined;

/** A file's fixed words are read in any case, so "Heavy rifle" needs only to lose its space. */
const oneWord = (cell: string | undefined): string | undefined => given(cell)?.replace(/[\s_-]+/g, "");

/** The books mark an exceptional commander with (E). */
const marked = (cell: string | undefined): string | undefined => (/^\(?e\)?$/i.test(cell ?? "") ? "true" : given(cell));

function form(name: string, needs: string[], takes: string[], read: (cells: Cells) => Fields | [BadCell]): TableForm {
  return {
    name,
    needs: ["id", "side", ...needs],
    takes: ["name", ...takes, "basis", "note"],
    read(cells) {
      const side = sideIn(cells);
      if (typeof side !== "string") return side;
      if (!cells.id) return { message: "This row has no id.", advice: "Give it one, or take the row out." };
      const own = read(cells);
      if (Array.isArray(own)) return own[0];
      // Figures from a table that gives no basis are a player's own, whatever the basis of those that they replace.
      const basis = given(cells.basis) ?? "house";
      const fields = { id: cells.id, name: given(cells.name), basis, note: given(cells.note), ...own };
      return [{ path: [side, name], fields }];
    },
  };
}

const RATING = /^(\d{1,2}) ?[/-] ?(\d{1,2}) ?[/-] ?(\d{1,2})(?: ?(\(e\)|e))?$/i;

/** A rating that a spreadsheet has taken for a date comes back with a year, or padded with noughts. */
function readRating(cells: Cells): Fields | [BadCell] {
  const { rating = "" } = cells;
  const apart = { stands: given(cells.stands), wornAt: given(cells.worn_at), spentAt: given(cells.spent_at) };
  if (rating === "") return { ...apart, exceptional: marked(cells.exceptional) };
  const [, stands, wornAt, spentAt, mark] = RATING.exec(rating) ?? [];
  if (stands === undefined || /\b0\d/.test(rating)) {
    const advice = "Write it like 9/6/4, in a column formatted as text so that it is not turned into a date.";
    return [{ message: `"${rating}" is not a rating.`, advice }];
  }
  if (Object.values(apart).some((figure) => figure !== undefined)) {
    return [{ message: "This row gives its rating twice.", advice: "Give rating, or stands, worn_at and spent_at." }];
  }
  return { stands, wornAt, spentAt, exceptional: marked(mark ?? cells.exceptional) };
}

function readBrigade(cells: Cells): Fields | [BadCell] {
  const rating = readRating(cells);
  if (Array.isArray(rating)) return rating;
  const words = ["command", "arm", "commander", "rank", "nickname"].map(
    (field) => [field, given(cells[field])] as const,
  );
  return { ...Object.fromEntries(words), ...rating };
}

const readLeader = ({ rank, level, superior, exceptional }: Cells): Fields => ({
  rank: given(rank),
  level: oneWord(level),
  superior: given(superior),
  exceptional: marked(exceptional),
});

const readBattery = ({ command, guns, horse, guns_basis }: Cells): Fields => ({
  command: given(command),
  guns: oneWord(guns),
  horse: given(horse),
  gunsBasis: given(guns_basis) ?? (guns || horse ? "house" : undefined),
});

const BRIGADE_COLUMNS = ["command", "arm", "rating", "stands", "worn_at", "spent_at", "exceptional"];

export const rosterTables: readonly TableForm[] = [
  form("batteries", ["guns"], ["command", "horse", "guns_basis"], readBattery),
  form("leaders", ["level"], ["rank", "superior", "exceptional"], readLeader),
  form("brigades", [], [...BRIGADE_COLUMNS, "commander", "rank", "nickname"], readBrigade),
];
