/** News of an army that the viewer knows only by the look of its stacks, and by what is announced. */
import { distance } from "../../../geometry";
import type { DispatchDraft, NamedPiece, Side } from "../../../kit";
import type { CwbEvent } from "../events";
import { parentOf, staffIn, type Face } from "../pieces";
import type { BattleMap } from "../scenario/battle-map";
import { ArmyNews } from "./army-news";

interface Look {
  readonly stacks: readonly Face[];
  readonly vacated: readonly string[];
  readonly path?: readonly string[];
}

const countersIn = (face: Face): string[] => [...(face.top === undefined ? [] : [face.top]), ...staffIn(face)];

export class SeenArmy extends ArmyNews {
  private readonly faces = new Map<string, Face>();
  /** Units that have checked morale or fought a close combat in this phase: if they leave a hex, it is in retreat. */
  private readonly pressed = new Set<string>();
  /** Those that came into sight in this dispatch. */
  private readonly sighted = new Set<string>();
  /** Those seen to be destroyed, whose stacks are yet to be seen without them. */
  private readonly destroyed = new Set<string>();
  /** The hex of the fire or morale check that is being resolved, and whether its top unit has taken its loss. */
  private struck?: { readonly hex: string; isTopHit: boolean };

  /** `shownBy` is the event that keeps this viewer's picture of the army up to date. */
  constructor(
    side: Side,
    draft: DispatchDraft<string>,
    named: (id: string) => NamedPiece,
    private readonly map: BattleMap,
    private readonly shownBy: "cwb.stacksSeen" | "cwb.stacksSighted",
  ) {
    super(side, draft, named);
  }

  place({ stacks, vacated }: Look): this {
    for (const hex of vacated) this.faces.delete(hex);
    for (const face of stacks) {
      this.faces.set(face.hex, face);
      for (const id of countersIn(face)) this.hexes.set(id, face.hex);
      if (face.top !== undefined && face.morale) this.morale.set(face.top, face.morale);
    }
    return this;
  }

  unitAt(hex: string): string | undefined {
    return this.faces.get(hex)?.top;
  }

  read({ type, data }: CwbEvent, isSetUp: boolean): void {
    switch (type) {
      case "cwb.stacksSeen":
      case "cwb.stacksSighted":
        if (type !== this.shownBy) return;
        if (!isSetUp) this.compare(data);
        this.struck = undefined;
        return void this.place(data);
      case "cwb.phaseBegan":
        this.struck = undefined;
        return this.pressed.clear();
      case "cwb.fired":
        return this.fireOn(data.hex, data.atGuns, data.losses);
      case "cwb.closeCombatBegan":
        return void this.pressed.add(this.unitAt(data.hex) ?? "");
      case "cwb.moraleChecked": {
        const top = this.unitAt(data.hex);
        this.struck = { hex: data.hex, isTopHit: false };
        if (top === undefined) return;
        this.pressed.add(top);
        return this.noteMorale(top, data.morale);
      }
      case "cwb.destructionSeen":
        return this.destroy(data.piece, data.hex);
      case "cwb.casualtiesCounted":
        return this.lose(100 * data.casualties);
    }
  }

  /** Nobody announces how many guns a battery had to lose. */
  private fireOn(hex: string, atGuns: boolean, losses: number): void {
    this.struck = { hex, isTopHit: false };
    const face = this.faces.get(hex);
    if (!atGuns || losses === 0) return;
    if (face?.top !== undefined && face.topKind === "artillery") {
      this.draft.befell("LOSSES", this.named(face.top), hex, "was hit");
    } else {
      const text = `Guns were hit${this.draft.where(hex)}.`;
      this.draft.remark({ kind: "LOSSES", side: this.side, text, at: hex, weight: -9 }, `${this.side} ${text}`);
    }
  }

  /** The army's total gives the men really lost, where the fire table may call for more than were there. */
  private lose(men: number): void {
    const { struck, side } = this;
    const face = struck && !struck.isTopHit ? this.faces.get(struck.hex) : undefined;
    const top = face?.topKind === "artillery" ? undefined : face?.top;
    const unknown = { side, id: "", name: "troops", formation: { id: this.draft.where(struck?.hex) } };
    this.draft.lost(top === undefined ? unknown : this.named(top), struck?.hex, men, "men");
    if (struck) struck.isTopHit = true;
  }

  private compare({ stacks, vacated, path = [] }: Look): void {
    const seen = new Set(stacks.flatMap(countersIn));
    const [first, end] = [path[0], path.at(-1)];
    const isNextToPath = (hex: string): boolean =>
      first !== undefined && hex !== end && distance(this.map.hex(hex), this.map.hex(first)) === 1;
    const origin = [...vacated, ...stacks.map(({ hex }) => hex)].find(isNextToPath);
    // A stack's top unit may have marched off and ended beneath another.
    const changed = origin === undefined ? vacated : [...new Set([origin, ...vacated])];
    for (const face of changed.flatMap((hex) => this.faces.get(hex) ?? [])) {
      for (const id of countersIn(face).filter((each) => !seen.has(each))) {
        if (end !== undefined && face.hex === origin) this.noteMove(id, end, "MOVE");
        else if (id === face.top && id === parentOf(id)) this.loseSight(id, face.hex);
      }
    }
    for (const face of stacks) {
      for (const id of countersIn(face)) this.see(id, face, face.hex === end ? (origin ?? first) : undefined);
      if (face.top !== undefined && face.morale && this.morale.has(face.top)) this.noteMorale(face.top, face.morale);
    }
  }

  private destroy(id: string, hex: string): void {
    this.destroyed.add(id);
    this.draft.forget("SETBACK", this.named(id));
    this.draft.befell("BROKEN", this.named(id), hex, "was destroyed");
  }

  private loseSight(id: string, hex: string): void {
    if (this.destroyed.delete(id)) return;
    const verb = this.sighted.has(id) ? "was glimpsed" : "passed from sight";
    this.draft.befell("SIGHTING", this.named(id), hex, verb);
  }

  /** `origin` is where the march that ended in this hex began, if one did. */
  private see(id: string, { hex }: Face, origin: string | undefined): void {
    const [piece, known] = [this.named(id), this.hexes.get(id)];
    if (id !== parentOf(id)) return;
    const isUncovered = this.faces.has(hex) && origin === undefined;
    if (known !== undefined || origin !== undefined) {
      const isRetreat = origin === undefined && this.pressed.has(id);
      this.noteMove(id, hex, isRetreat ? "RETREAT" : "MOVE", known ?? origin);
      if (!this.draft.forget("SIGHTING", piece) || !this.sighted.has(id)) return;
    } else if (isUncovered) return;
    this.sighted.add(id);
    this.draft.befell("SIGHTING", piece, hex, "was sighted");
  }
}
