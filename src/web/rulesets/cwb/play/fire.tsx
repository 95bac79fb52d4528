/** Fire: what can be hit is ringed with its odds, one click aims, and a second fires. */
import { useEffect } from "react";
import { CwbPreviewFireDocument, CwbTargetsDocument, type CwbPreviewFireQuery } from "../../../generated/graphql";
import { WhyNot } from "../../../kit/Barred";
import { POINTER } from "../../../kit/pointer";
import { useUnsent } from "../../../kit/unsent";
import { useAnswer } from "../../../kit/use-answer";
import { useAsk } from "../../../kit/use-ask";
import { isPhone } from "../../../kit/use-phone";
import { Rings, Route, Ticket } from "../map/marks";
import { isUnit } from "../roster";
import { armyOf, seatOf, teammateWith, useWhile, type Situation, type Tool } from "../situation";
import { FireAtWill } from "./FireAtWill";
import { chanceOfLoss, targetName, TargetList, Volley, type Preview, type Target } from "./Volley";

const previewIn = (answer: CwbPreviewFireQuery | undefined): Preview | undefined =>
  answer?.game?.at.cwb?.previewFire ?? undefined;

export function useFire(situation: Situation): Tool {
  const { view, army, selection, chosen, ownCursor, ask, offers, send, select, reveal, showPanel } = situation;
  const firing = offers("fire").length > 0;
  const side = firing ? army?.side : selection?.side;
  const units = selection?.side === side ? chosen.filter(({ kind }) => isUnit(kind)).map(({ id }) => id) : [];
  const wanted = firing || (units.length > 0 && view.phase !== "setUp" && view.phase !== "over");
  const asked = useAsk(CwbTargetsDocument, wanted ? { side, firers: firing ? undefined : units } : null);
  const inSight = (!asked.loading && asked.data?.game?.at.cwb?.targets) || [];
  // A teammate's units can only be added to one's own, and only with his consent.
  const isOwn = (id: string): boolean => !teammateWith(situation, [id]);
  const mayFire = (id: string): boolean => isOwn(id) || seatOf(army, id)?.standingOrders.combineFire === true;
  const all = firing
    ? inSight
        .filter(({ firers }) => firers.some(isOwn))
        .map((target) => ({ ...target, firers: target.firers.filter(mayFire) }))
    : inSight;
  const targets = all
    .map((target) => ({ ...target, firers: target.firers.filter((id) => units.length === 0 || units.includes(id)) }))
    .filter(({ firers }) => firers.length > 0);

  const [aim, setAim] = useWhile<Target>(ownCursor);
  const shot = ({ hex, atGuns, firers }: Target): { target: string; atGuns: boolean; firers: readonly string[] } => ({
    target: hex,
    atGuns,
    firers,
  });
  const surveyed = useAnswer(targets.length > 0 ? JSON.stringify([targets, ownCursor]) : null, () =>
    Promise.all(
      targets.map((target) => ask(CwbPreviewFireDocument, { ...shot(target), side }).then(previewIn, () => undefined)),
    ),
  );
  const previews = (!surveyed.loading && surveyed.data) || [];
  const aimed = useAsk(CwbPreviewFireDocument, aim && aim.firers.length > 0 ? { ...shot(aim), side } : null);
  useUnsent(firing && aim ? `The fire aimed at ${targetName(situation, aim)} will not be made.` : null, ["fire"]);
  const [missed, setMissed] = useWhile<string>([ownCursor, units]);
  // A phone shows so little of the map that a fire phase could open with no target on it.
  const opening = firing ? targets[0]?.hex : undefined;
  const [hasOpened, setOpened] = useWhile<boolean>([view.turn, view.phasing, view.phase]);
  useEffect(() => {
    if (!opening || hasOpened) return;
    setOpened(true);
    if (isPhone() && !situation.happenings.focus) reveal([opening]);
  }, [opening, hasOpened]);

  if (!wanted) {
    const idle = view.phase.endsWith("Fire") && offers("endPhase").length > 0;
    return { bar: idle && "Nothing more can fire. End the phase." };
  }
  const pieces = armyOf(view, side)?.pieces ?? [];
  const postsOf = (ids: readonly string[]): string[] => [
    ...new Set(pieces.filter(({ id }) => ids.includes(id)).map(({ hex }) => hex)),
  ];
  const able = (at: Target): readonly string[] =>
    all.find(({ hex, atGuns }) => hex === at.hex && atGuns === at.atGuns)?.firers ?? [];
  const takeAim = (target: Target): void => {
    setAim(target);
    showPanel("units", "quietly");
  };
  const fire = (target: Target): void => void send({ fire: shot(target) }).then((done) => done && select(null));
  const preview = previewIn(aimed.data);

  return {
    engrossed: aim !== null,
    under: firing && !aim && units.length === 0 && (
      <Rings hexes={postsOf(all.flatMap(({ firers }) => firers))} look="ready" />
    ),
    over: aim ? (
      <>
        <Rings hexes={postsOf(able(aim))} look="ready" />
        <Rings hexes={[aim.hex]} look="aim" />
        {postsOf(aim.firers).map((hex) => (
          <Route key={hex} hexes={[hex, aim.hex]} look="aim" clear={24} />
        ))}
        {preview && <Ticket hex={aim.hex} text={chanceOfLoss(preview)} look="aim" />}
      </>
    ) : (
      <>
        <Rings hexes={targets.map(({ hex }) => hex)} look="target" />
        {targets.map(({ hex }, index) => {
          const odds =
            targets.findIndex((first) => first.hex === hex) === index && view.phase !== "movement" && previews[index];
          return odds && <Ticket key={hex} hex={hex} text={chanceOfLoss(odds)} look="target" />;
        })}
      </>
    ),
    bar:
      firing &&
      (aim ? (
        <>
          <span className="cwb-aimed-at">
            At {targetName(situation, aim)}
            {preview && `: ${chanceOfLoss(preview)} chance of a loss`}
          </span>
          {aim.firers.length > 0 && (
            <button className="primary" onClick={() => fire(aim)}>
              Fire
            </button>
          )}
          <button onClick={() => setAim(null)}>Cancel</button>
        </>
      ) : (
        <>
          {missed ? (
            <WhyNot why={{ action: { cwb: { fire: { firers: units, target: missed } } } }} />
          ) : targets.length > 0 || asked.loading ? (
            <span className="cwb-how">
              {POINTER.Click} a ringed enemy to aim, and again to fire. Each shows its chance of a loss.
            </span>
          ) : (
            <>
              The selected unit has nothing to fire at. <WhyNot why={{ kind: "fire", subject: units[0] }} />
            </>
          )}
          {offers("fireAtWill").length > 0 && <FireAtWill />}
        </>
      )),
    details: aim && (
      <Volley aim={aim} able={able(aim)} others={all} preview={preview} error={aimed.error} onChange={setAim} />
    ),
    footnote: !aim && targets.length > 0 && (
      <TargetList
        title={firing ? "Targets" : "In its field of fire"}
        targets={targets}
        previews={previews}
        onPick={(target) => {
          reveal([target.hex, ...postsOf(target.firers)]);
          if (firing) takeAim(target);
        }}
      />
    ),
    pick({ name }) {
      if (!firing) return false;
      const target = targets.find(({ hex }) => hex === name) ?? all.find(({ hex }) => hex === name);
      const helpers = aim ? able(aim).filter((id) => postsOf([id])[0] === name) : [];
      if (aim?.hex === name) {
        if (aim.firers.length > 0) fire(aim);
      } else if (target) takeAim(target);
      else if (aim && helpers.length > 0) {
        const others = aim.firers.filter((id) => !helpers.includes(id));
        setAim({ ...aim, firers: helpers.every((id) => aim.firers.includes(id)) ? others : [...others, ...helpers] });
      } else {
        // A second click on an enemy who cannot be hit selects him.
        const isEnemy = view.stacks.some((stack) => stack.hex === name && stack.side !== side);
        const asksWhy = isEnemy && units.length > 0 && missed !== name;
        setAim(null);
        setMissed(asksWhy ? name : null);
        return asksWhy;
      }
      return true;
    },
    cancel() {
      setAim(null);
      return aim !== null;
    },
  };
}
