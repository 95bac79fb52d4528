/** When a staff plays. It never acts while its player is acting: it waits to be called, or for him to end his phase. */
import { isRefusal, sideOf, type SideSeat, type StaffBrief, type StaffCommand, type StaffWork } from "../../kernel";
import { isSideSeat, mayKnow, type Side, type Viewer } from "../../kernel";
import { decodeAction } from "../actions/input";
import type { Game } from "../game";
import type { PreparedRules } from "../prepared-rules";
import { awaitedSeatsIn } from "../teams";
import { IDLE_STAFF, lineOf, wordOn, type HandOver } from "./state";

const END_PHASE = { kind: "endPhase", input: {} };

/** A command, and what has been said to the staff about it. */
export interface Post extends StaffCommand {
  readonly word?: HandOver;
}

/** A bot has no staff of its own, so its commands take their instructions from the army commander's. */
export function postsOf({ rules }: PreparedRules, game: Game, side: Side): Post[] {
  const commands = game.meta.hasBegun ? (rules.staff?.commands(game.position, side) ?? []) : [];
  const byId = new Map(commands.map((command) => [command.id, command]));
  const bots = game.meta.seats.flatMap(({ id, bot }) => (bot === undefined ? [] : id));
  return commands.map((command) => {
    const staff = game.staffs[bots.includes(command.seat) ? side : command.seat];
    return { ...command, word: staff && wordOn(staff, lineOf(byId, command.id)) };
  });
}

/** What an awaited seat's staff has before it. */
export interface Agenda {
  /** Only the seat's own part. */
  readonly work: StaffWork;
  readonly handed: readonly Post[];
  /** Those of `handed` that it has yet to play in this phase. */
  readonly left: readonly Post[];
}

export function agendaOf(prepared: PreparedRules, game: Game, seat: SideSeat): Agenda | undefined {
  const [{ rules }, staff, side] = [prepared, game.staffs[seat], sideOf(seat)];
  if (!staff || !rules.staff || !awaitedSeatsIn(rules, game, side).includes(seat)) return undefined;
  const posts = postsOf(prepared, game, side).filter((post) => post.seat === seat);
  const work = rules.staff.work(game.position, side);
  const handed = posts.filter(({ word }) => word?.isHanded);
  return {
    work: { ...work, commands: work.commands.filter((id) => posts.some((post) => post.id === id)) },
    handed,
    left: staff.hasClosed ? [] : handed.filter(({ id }) => !staff.done.includes(id)),
  };
}

export const concernsAny = ({ commands }: StaffWork, posts: readonly Post[]): boolean =>
  posts.some(({ id }) => commands.includes(id));

export const coversAll = ({ commands }: StaffWork, posts: readonly Post[]): boolean =>
  commands.every((id) => posts.some((post) => post.id === id));

const briefOf = (posts: readonly Post[], closing?: StaffBrief["closing"]): StaffBrief => ({
  commands: posts.map(({ id, word }) => ({ id, instruction: word?.instruction })),
  isCommander: false,
  closing,
});

/** What a seat's staff is to play now, if anything. It follows from what the seat's side knows. */
export function staffDuty(prepared: PreparedRules, game: Game, seat: SideSeat): StaffBrief | undefined {
  const agenda = agendaOf(prepared, game, seat);
  if (!agenda) return undefined;
  const { work, handed, left } = agenda;
  const { closing, isCalled, done } = game.staffs[seat] ?? IDLE_STAFF;
  if (work.kind === "choice") return concernsAny(work, handed) && coversAll(work, handed) ? briefOf(handed) : undefined;
  if (closing) {
    const action = decodeAction(prepared.ruleSet, closing);
    return briefOf(left, isRefusal(action) ? END_PHASE : { kind: action.kind, input: action.input });
  }
  const lasting = left.filter(({ word }) => word?.until === "furtherNotice");
  const isLeftAlone = !work.needsPlayer && done.length === 0 && lasting.length > 0 && coversAll(work, lasting);
  if (isLeftAlone) return briefOf(left, END_PHASE);
  const due = left.filter((post) => isCalled || !lasting.includes(post));
  return work.kind === "actions" && concernsAny(work, due) ? briefOf(due) : undefined;
}

/** Whether the viewer knows that its staff has the rest of this phase, so that nothing is wanted of a seat's player. */
export function isLeftToStaff(prepared: PreparedRules, game: Game, seat: SideSeat, viewer: Viewer): boolean {
  const duty = mayKnow(viewer, sideOf(seat)) ? staffDuty(prepared, game, seat) : undefined;
  return duty !== undefined && (duty.closing !== undefined || agendaOf(prepared, game, seat)?.work.kind === "choice");
}

/** The awaited seats of which something is wanted, secrets and all. */
export const seatsWanted = (prepared: PreparedRules, game: Game): SideSeat[] =>
  awaitedSeatsIn(prepared.rules, game, "referee").filter((seat) => !isLeftToStaff(prepared, game, seat, "referee"));

/** The seats whose staff has something to play now. */
export const staffsAtWork = (prepared: PreparedRules, game: Game): SideSeat[] =>
  Object.keys(game.staffs)
    .filter(isSideSeat)
    .filter((seat) => staffDuty(prepared, game, seat));

/** For a bot that plays all of a seat's phase. Where it has no instruction, it uses its discretion. */
export function wholeSeat(prepared: PreparedRules, game: Game, seat: SideSeat): StaffBrief {
  const side = sideOf(seat);
  const commands = postsOf(prepared, game, side)
    .filter((post) => post.seat === seat)
    .map(({ id, word }) => ({
      id,
      instruction: (word?.isHanded && word.instruction) || { task: "discretion" as const },
    }));
  return { commands, isCommander: seat === side, closing: END_PHASE };
}
