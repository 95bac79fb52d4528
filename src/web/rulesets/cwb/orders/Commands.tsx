/** The chain of command: what each command is doing, and what it can be told. */
import type { ReactElement } from "react";
import { Barred } from "../../../kit/Barred";
import { Pick } from "../../../kit/controls";
import type { CwbMethod, CwbOrderStatus } from "../../../generated/graphql";
import type { Offer } from "../../../kit/rule-set-ui";
import { counted, spelledOut } from "../../../kit/words";
import { Do } from "../panels/parts";
import { useSituation } from "../situation";
import type { Army, Command } from "../types";
import { describeStep, ORDER_STATUS } from "../words";
import { commandIn, inOrderOfBattle, named, orderOver, titleOf } from "./chain";
import { newDraft, type Draft } from "./draft";
import { Effort, useObligations, type Obligations } from "./Obligations";

interface CommandsProps {
  readonly army: Army;
  readonly onWrite: (draft: Draft) => void;
  /** The command whose own ground and corridor are on the map. */
  readonly shown: string | undefined;
  readonly onShow: (command: string | undefined) => void;
}

interface RowProps extends CommandsProps {
  readonly command: Command;
  readonly offered: readonly Offer[];
  readonly obligations: Obligations | undefined;
}

const PENDING: readonly CwbOrderStatus[] = ["carried", "held", "delay1", "delay2", "accepted"];

function tagsOf({ duty, checkDue, confused, overrun, banked, fatigue }: Command, obligations?: Obligations): string[] {
  const tags = [
    obligations?.attacking && "Attacking",
    obligations?.lapses && `${counted(obligations.lapses, "lapse")} running`,
    duty && `Owes: ${spelledOut(duty).toLowerCase()}`,
    checkDue && "Under fire",
    confused && "Confused",
    overrun && "HQ overrun",
    banked && `${counted(banked, "turn")} banked`,
    fatigue?.boxes && `Fatigue ${fatigue.boxes}`,
  ];
  return tags.filter((tag) => typeof tag === "string");
}

function CommandRow({ army, command, offered, obligations, onWrite, shown, onShow }: RowProps): ReactElement {
  const { view, field, offers, send } = useSituation();
  const { id, head, level } = command;
  const leader = command.leaderName ?? command.leader;
  const name = titleOf(command);
  const has = (kind: string): Offer | undefined => offered.find((offer) => offer.kind === kind);
  const order = orderOver(army, id);
  const step = order?.steps[order.step - 1];
  const methods = has("issueOrder")?.cwb?.options as CwbMethod[] | undefined;
  const pending = army.orders
    .filter((each) => each.command === id && PENDING.includes(each.status))
    .map((each) => `${each.id}: ${ORDER_STATUS[each.status]}`);
  const superiors = has("attach")?.cwb?.options;
  const isDue = offers("endPhase").length > 0;
  const isCommanding = isDue && view.phase === "command";
  const mayRetreat = isDue && ["command", "movement"].includes(view.phase) && level !== "army" && head === id;
  const rare = mayRetreat || ["attach", "dropGoal", "emergencyRetreat", "springSurprise"].some(has);
  /** Stands in for what such a command could usually do now, and cannot. */
  const barred = (kind: string, words: string, isUsual: boolean): ReactElement | false =>
    isUsual && !has(kind) && <Barred why={{ kind, subject: id }}>{words}</Barred>;
  return (
    <li className="stack tight" data-level={level}>
      <p className="small">
        <b>{name}</b> {leader && !name.includes(leader) && <span className="muted">{leader}</span>}{" "}
        {[...tagsOf(command, obligations), ...pending].map((tag) => (
          <span key={tag} className="tag">
            {tag}
          </span>
        ))}
        {head === id && (level !== "army" || step) && (
          <span className="cwb-doing">{step ? describeStep(field, step) : "No order"}</span>
        )}
      </p>
      {obligations && <Effort army={army} obligations={obligations} />}
      <div className="row" role="group" aria-label={name}>
        {methods && (
          <button
            onClick={() =>
              onWrite(newDraft("issueOrder", id, methods.find((one) => one === "inPerson") ?? methods.at(-1)))
            }
          >
            Send an order
          </button>
        )}
        {barred("issueOrder", "Send an order", isCommanding && (level !== "army" || !!command.anchor))}
        {has("writeOpeningOrder") && (
          <button onClick={() => onWrite(newDraft("writeOpeningOrder", id))}>Write an opening order</button>
        )}
        {has("rollInitiative") && <button onClick={() => onWrite(newDraft("rollInitiative", id))}>Initiative</button>}
        {barred("rollInitiative", "Initiative", isCommanding && (level === "corps" || level === "division"))}
        {obligations && (
          <button aria-pressed={shown === id} onClick={() => onShow(shown === id ? undefined : id)}>
            Its ground
          </button>
        )}
        {shown === id && <p className="small">Green: where it may fight with no order. Dashed: where its HQ may go.</p>}
        {rare && (
          <details className="cwb-more">
            <summary className="small">More</summary>
            <div className="row">
              {has("dropGoal") && <Do action={{ dropGoal: { command: id } }}>Drop its goal</Do>}
              {has("springSurprise") && <Do action={{ springSurprise: { command: id } }}>Spring the surprise</Do>}
              {has("emergencyRetreat") && <Do action={{ emergencyRetreat: { command: id } }}>Emergency retreat</Do>}
              {barred("dropGoal", "Drop its goal", isCommanding && order?.command === id && order.goal)}
              {barred("springSurprise", "Spring the surprise", isDue && !!command.banked)}
              {barred("emergencyRetreat", "Emergency retreat", mayRetreat)}
              {barred("attach", "Attach to…", isCommanding && level === "unit")}
              {superiors && (
                <Pick
                  label="Attach to"
                  none={commandIn(army, command.superior)?.name ?? ""}
                  value={undefined}
                  options={named(army.commands.filter((to) => superiors.includes(to.id)))}
                  onChange={(to) => to && void send({ attach: { command: id, to } })}
                />
              )}
            </div>
          </details>
        )}
      </div>
    </li>
  );
}

export function Commands(props: CommandsProps): ReactElement {
  const { army, onWrite } = props;
  const obligations = useObligations(army);
  const { view, legalActions, offers } = useSituation();
  const [first] = offers("holdConference")[0]?.cwb?.options ?? [];
  const row = (command: Command): ReactElement => (
    <CommandRow
      key={command.id}
      {...props}
      command={command}
      obligations={obligations.find((each) => each.command === command.id)}
      offered={legalActions.filter(({ cwb }) => cwb?.command === command.id)}
    />
  );
  const all = inOrderOfBattle(army);
  const isMinor = ({ id, level, head }: Command): boolean => level === "unit" && head !== id;
  const minor = all.filter(
    (command) => isMinor(command) && legalActions.some(({ cwb }) => cwb?.command === command.id),
  );
  const isCommanding = view.phase === "command" && offers("endPhase").length > 0;
  const corps = all.find(({ level }) => level === "corps");
  const sending = view.phase === "command" && view.phasing === army.side && army.staff.commandPoints > 0;
  return (
    <section className="stack tight">
      <div className="row spread">
        <h2>{view.armies.length > 1 ? `${spelledOut(army.side)} commands` : "Commands"}</h2>
        {sending && (
          <span className="tag">
            {army.staff.ordersClosed
              ? "No more army orders this turn"
              : counted(army.staff.commandPoints, "command point")}
          </span>
        )}
      </div>
      <div className="row">
        {first && <button onClick={() => onWrite(newDraft("holdConference", first))}>Hold a conference</button>}
        {!first && isCommanding && corps && (
          <Barred why={{ kind: "holdConference", subject: corps.id }}>Hold a conference</Barred>
        )}
        {offers("checkStoppage").length > 0 && <Do action={{ checkStoppage: true }}>Check for stoppage now</Do>}
        {offers("demandPanic").length > 0 && <Do action={{ demandPanic: true }}>Make a panic demand</Do>}
        {offers("demandPanic").length === 0 && isCommanding && army.armyStatus && (
          <Barred why={{ kind: "demandPanic" }}>Make a panic demand</Barred>
        )}
      </div>
      <ul className="plain cwb-commands">{all.filter((command) => !isMinor(command)).map(row)}</ul>
      {minor.length > 0 && (
        <details>
          <summary className="small">Batteries and separate brigades: {minor.length}</summary>
          <ul className="plain cwb-commands">{minor.map(row)}</ul>
        </details>
      )}
    </section>
  );
}
