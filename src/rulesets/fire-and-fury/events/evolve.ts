/** Applies one event. It consults no chart and measures nothing. */
import { withPace } from "../../../kit";
import type { Leader, Unit } from "../pieces";
import type { Contact, State } from "../state";
import type { DataOf, FuryEvent } from ".";

type Change<T> = Partial<T> | ((old: T) => Partial<T>);

const changed = <T extends { id: string }>(all: readonly T[], id: string, change: Change<T>): T[] =>
  all.map((one) => (one.id === id ? { ...one, ...(typeof change === "function" ? change(one) : change) } : one));

const withUnit = (state: State, id: string, change: Change<Unit>): State => ({
  ...state,
  units: changed(state.units, id, change),
});

const withLeader = (state: State, id: string, change: Change<Leader>): State => ({
  ...state,
  leaders: changed(state.leaders, id, change),
});

type Officer = Pick<Leader, "gestured" | "woundedUntil">;

const isLeader = (state: State, id: string): boolean => state.leaders.some((one) => one.id === id);

const withOfficer = (state: State, id: string, change: Partial<Officer>): State =>
  isLeader(state, id)
    ? withLeader(state, id, change)
    : withUnit(state, id, ({ commander }) => ({ commander: commander && { ...commander, ...change } }));

const withoutContacts = (state: State, isBroken: (contact: Contact) => boolean): State => ({
  ...state,
  contacts: state.contacts.filter((contact) => !isBroken(contact)),
});

type Placement = DataOf<"fire-and-fury.placed"> & Partial<DataOf<"fire-and-fury.moved">>;

/** Attached leaders go with it. */
function placed(state: State, data: Placement): State {
  const { unit, pose, columnTrack: track, drawnUp: formation, mounted } = data;
  const moved = withUnit(state, unit, (old) => ({
    ...{ whereabouts: "onTable", pose, track, formation, mounted },
    crossedWorks: old.crossedWorks || data.crossedWorks === true,
    activity: data.activity ?? old.activity,
  }));
  if (!state.leaders.some(({ attachedTo }) => attachedTo === unit)) return moved;
  const position = { x: pose.x, y: pose.y };
  return { ...moved, leaders: state.leaders.map((one) => (one.attachedTo === unit ? { ...one, position } : one)) };
}

function withActive(state: State, active: string): State {
  const seats = state.teams && { movers: [...(state.movers ?? []).filter((id) => id !== active), active] };
  return { ...state, ...seats, active };
}

function phaseBegan(state: State, { turn, side, turnPhase }: DataOf<"fire-and-fury.phaseBegan">): State {
  const seats = state.teams && { done: undefined, declared: undefined, movers: undefined };
  const next = { ...state, ...seats, turn, phasing: side, phase: turnPhase, active: undefined };
  if (turnPhase !== "maneuver") return next;
  return {
    ...next,
    units: state.units.map((one) =>
      one.activity || one.lostToFire > 0 ? { ...one, activity: undefined, lostToFire: 0 } : one,
    ),
    leaders: state.leaders.map((one) =>
      one.moveUsed > 0 || (one.onFootIn ?? turn) < turn
        ? { ...one, moveUsed: 0, onFootIn: (one.onFootIn ?? turn) < turn ? undefined : one.onFootIn }
        : one,
    ),
  };
}

function leaderLost(state: State, data: DataOf<"fire-and-fury.leaderLost">): State {
  const { side, officer, officerName, countsAsKilled, replacementDue } = data;
  const fallen = countsAsKilled ? { ...state.fallen, [side]: [...state.fallen[side], officerName] } : state.fallen;
  const unhurt = withOfficer({ ...state, fallen }, officer, { woundedUntil: undefined });
  const gone = { position: undefined, attachedTo: undefined, onFootIn: undefined, replacementDue };
  return isLeader(state, officer)
    ? withLeader(unhurt, officer, { status: "outOfAction", ...gone })
    : withUnit(unhurt, officer, ({ commander }) => ({
        commander: commander && { ...commander, exceptional: false, lost: true },
      }));
}

export function evolve(state: State, { type, data }: FuryEvent): State {
  switch (type) {
    case "fire-and-fury.deployed":
      return { ...state, options: data.options, ...withPace(data.pace), units: data.troops, leaders: data.generals };
    case "fire-and-fury.phaseBegan":
      return phaseBegan(state, data);
    case "fire-and-fury.choiceOffered":
      return { ...state, choice: data.awaitedChoice };
    case "fire-and-fury.choiceMade":
      return { ...state, choice: undefined };
    case "fire-and-fury.seatFinished":
      return { ...state, done: [...(state.done ?? []), data.finished] };
    case "fire-and-fury.fireDeclared":
      return { ...state, declared: [...(state.declared ?? []), data.declaration] };
    case "fire-and-fury.standingOrdersSet":
      if (data.actingSeat)
        return { ...state, seatOrders: { ...state.seatOrders, [data.actingSeat]: data.ordersInForce } };
      return { ...state, standingOrders: { ...state.standingOrders, [data.side]: data.ordersInForce } };
    case "fire-and-fury.defensiveFireAsked":
      return state;
    case "fire-and-fury.battleDecided": {
      const verdict = { winner: data.winner ?? null, summary: data.verdict, breakdown: data.breakdown };
      return { ...state, phase: "over", active: undefined, choice: undefined, contacts: [], verdict };
    }

    case "fire-and-fury.placed":
    case "fire-and-fury.advanced":
      return placed(state, data);
    case "fire-and-fury.maneuvered":
      return withActive(withUnit(state, data.unit, { activity: data.activity }), data.unit);
    case "fire-and-fury.moved":
      return withActive(placed(state, data), data.unit);
    case "fire-and-fury.retreated":
      return withoutContacts(placed(state, data), ({ attacker, defender }) => [attacker, defender].includes(data.unit));

    case "fire-and-fury.orderDropped":
    case "fire-and-fury.fireHeld":
    case "fire-and-fury.fired":
    case "fire-and-fury.chargeFought":
      return state;
    case "fire-and-fury.charged":
      return { ...state, contacts: [...state.contacts, ...data.contacts] };
    case "fire-and-fury.gestureMade":
      return {
        ...withOfficer(state, data.officer, { gestured: true }),
        gestured: { ...state.gestured, [data.side]: state.turn },
      };
    case "fire-and-fury.combatEnded":
      return withoutContacts(state, ({ attacker }) => data.attackers.includes(attacker));

    case "fire-and-fury.disordered":
      return withUnit(state, data.unit, { disordered: true });
    case "fire-and-fury.rallied":
      return withUnit(state, data.unit, { disordered: false });
    case "fire-and-fury.worksCleared":
      return withUnit(state, data.unit, { crossedWorks: false });
    case "fire-and-fury.standsLost":
      return withUnit(state, data.unit, ({ stands, lostToFire }) => ({
        stands: stands - data.losses,
        formation: data.drawnUp,
        lostToFire: lostToFire + (data.lossCause === "fire" ? data.losses : 0),
      }));
    case "fire-and-fury.standsRestored":
      return withUnit(state, data.unit, ({ stands }) => ({ stands: stands + data.standsRestored }));
    case "fire-and-fury.unitLost": {
      const gone = { whereabouts: "lost", fate: data.unitFate, pose: undefined, track: undefined, stands: 0 } as const;
      // A charge whose defender is gone still takes the position, so that contact is kept.
      return withoutContacts(withUnit(state, data.unit, gone), ({ attacker }) => attacker === data.unit);
    }
    case "fire-and-fury.ranLow":
      return withUnit(state, data.unit, { lowOnAmmunition: true });
    case "fire-and-fury.resupplied":
      return withUnit(state, data.unit, { lowOnAmmunition: false });
    case "fire-and-fury.silenced":
    case "fire-and-fury.silenceServed":
      return withUnit(state, data.unit, { silencedFor: data.fireSteps });
    case "fire-and-fury.damaged":
      return withUnit(state, data.unit, { damaged: true });
    case "fire-and-fury.repaired":
      return withUnit(state, data.unit, { damaged: false });

    case "fire-and-fury.leaderMoved": {
      const { position, moveUsed } = data;
      return withLeader(state, data.leader, { status: "detached", attachedTo: undefined, position, moveUsed });
    }
    case "fire-and-fury.leaderAttached": {
      const { unit: attachedTo, moveUsed } = data;
      const pose = state.units.find(({ id }) => id === attachedTo)?.pose;
      const position = pose && { x: pose.x, y: pose.y };
      return withLeader(state, data.leader, { status: "attached", attachedTo, position, moveUsed });
    }
    case "fire-and-fury.leaderDetached":
      return withLeader(state, data.leader, { status: "detached", attachedTo: undefined });
    case "fire-and-fury.leaderChecked": {
      const { officer, woundedUntil, onFootIn } = data;
      if (woundedUntil !== undefined) return withOfficer(state, officer, { woundedUntil });
      return onFootIn === undefined ? state : withLeader(state, officer, { onFootIn });
    }
    case "fire-and-fury.leaderRecovered":
      return withOfficer(state, data.officer, { woundedUntil: undefined });
    case "fire-and-fury.leaderLost":
      return leaderLost(state, data);
    case "fire-and-fury.leaderReplaced":
      return withLeader(state, data.leader, {
        ...{ status: "detached", name: data.officerName, position: data.position, exceptional: false },
        ...{ replacementDue: undefined, replacedIn: state.turn, gestured: false },
      });
  }
}
