import { useState, type FormEvent, type ReactElement } from "react";
import { randomKey, type Send } from "../../client/portable";
import { overHttp } from "../api/http";
import { duration } from "../game/Terms";
import type {
  CreatedFragment,
  CreateGameInput,
  ScenarioCommand,
  ScenarioPartsFragment,
  SitterFragment,
} from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useWhile } from "../kit/use-while";
import { capitalised } from "../kit/words";
import { go } from "../shell/route";
import { Emblem } from "../shell/Seats";
import { useTask } from "../shell/use-task";
import { keep } from "../shell/wallet";
import { claim } from "./claim";
import { Choice, NameField } from "./fields";
import { subordinatesIn, teamLike, TeamSeating, type Team } from "./TeamSeating";

const TIME_LIMITS = [300, 1800, 86_400, 3 * 86_400, 7 * 86_400];
const FRIEND = "";

type Seating = Pick<
  CreateGameInput,
  "bots" | "subordinates" | "referee" | "secondsPerMove" | "title" | "tags" | "retryKey"
>;

interface SeatingFormProps {
  readonly scenario: ScenarioPartsFragment;
  readonly commands: readonly ScenarioCommand[];
  /** Those of the game that is being forked. Its teams are offered again. */
  readonly seated?: readonly SitterFragment[];
  readonly confirm: string;
  /** To send unless an operator key is given. */
  readonly token?: string;
  readonly create: (send: Send, seating: Seating) => Promise<CreatedFragment>;
}

/** Who sits where, in a new game or a fork. It creates the game, takes the seat and goes there. */
export function SeatingForm({
  scenario,
  commands,
  seated = [],
  confirm,
  token,
  create,
}: SeatingFormProps): ReactElement {
  const { sides, bots } = scenario;
  const [seat, setSeat] = useState(sides[0] ?? "");
  const commandsOf = (side: string): ScenarioCommand[] => commands.filter((command) => command.side === side);
  const inherited = Object.fromEntries(sides.map((side) => [side, teamLike(side, seated, commandsOf(side))]));
  const [picked, setOpponent] = useState<string>();
  // A bot has its whole side, so the other side's team can come over only if a friend leads it.
  const chosen = picked ?? (sides.some((side) => side !== seat && inherited[side]) ? FRIEND : (bots[0] ?? FRIEND));
  const [retryKey] = useState(randomKey);
  const [needsKey, setNeedsKey] = useState(false);
  const { run, running, error } = useTask();
  if (error?.code === "UNAUTHENTICATED" && error.message.includes("operator key") && !needsKey) setNeedsKey(true);
  const referees = seat === "referee";
  const bot = !referees && bots.includes(chosen) ? chosen : FRIEND;
  const [changed, setTeams] = useWhile<Partial<Record<string, Team>>>(scenario.id);
  const teams = changed ?? inherited;
  const shareable = sides.filter((side) => side === seat || bot === FRIEND);

  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    run(async () => {
      const { game, invitations, creatorKey } = await create(overHttp(String(form.get("key") ?? "") || token), {
        bots: bot === FRIEND ? [] : sides.filter((side) => side !== seat).map((side) => ({ side, kind: bot })),
        subordinates: shareable.flatMap((side) => (teams[side] ? subordinatesIn(side, teams[side]) : [])),
        referee: referees || form.has("referee"),
        secondsPerMove: Number(form.get("limit")) || null,
        title: String(form.get("title")).trim() || null,
        tags: String(form.get("tags"))
          .split(",")
          .map((tag) => tag.trim())
          .filter(Boolean),
        retryKey,
      });
      keep(game.id, "keys", "creator", creatorKey);
      for (const invitation of invitations) keep(game.id, "invitations", invitation.seat, invitation.code);
      const own = invitations.find((each) => each.seat === seat);
      go(await claim(own?.code ?? "", String(form.get("name")), creatorKey));
    });
  };

  return (
    <form className="stack" onSubmit={submit}>
      <Choice
        legend="Your seat"
        value={seat}
        onChange={setSeat}
        choices={[...sides, "referee"].map((id) => [
          id,
          <>
            <Emblem seat={id} />
            {capitalised(id)}
          </>,
        ])}
      />
      {!referees && (
        <Choice
          legend="Your opponent"
          value={bot}
          onChange={setOpponent}
          choices={[...bots.map((kind) => [kind, `The ${kind} bot`] as const), [FRIEND, "A friend"]]}
        />
      )}
      <div className="stack tight">
        {shareable.map((side) => (
          <TeamSeating
            key={side}
            {...{ side, bots }}
            commands={commandsOf(side)}
            commander={side === seat ? "You" : "A friend"}
            team={teams[side]}
            onChange={(team) => setTeams({ ...teams, [side]: team })}
          />
        ))}
      </div>
      <div className="pair">
        <NameField />
        <label className="field">
          Time for each move
          <select name="limit">
            <option value="">No limit</option>
            {TIME_LIMITS.map((seconds) => (
              <option key={seconds} value={seconds}>
                {duration(seconds)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div className="pair">
        <label className="field">
          A title, if you like
          <input name="title" maxLength={100} autoComplete="off" />
        </label>
        <label className="field">
          Tags, with commas
          <input name="tags" />
        </label>
      </div>
      {!referees && (
        <label className="check small">
          <input type="checkbox" name="referee" />
          Invite a referee, who sees both sides and settles disputes
        </label>
      )}
      <Problem error={error} />
      {needsKey && (
        <label className="field">
          Operator key
          <input name="key" type="password" required />
        </label>
      )}
      <div className="row">
        <button className="primary begin" disabled={running}>
          {confirm}
        </button>
      </div>
    </form>
  );
}
