/** What a side decides once and for all: how it reacts without being asked, and its secret variants. */
import { useState, type ReactElement } from "react";
import { Check, Pick } from "../../../kit/controls";
import type { CwbStandingOrders, ScenarioOption } from "../../../generated/graphql";
import { useStored } from "../../../kit/use-stored";
import { toggled, useSituation } from "../situation";
import type { Army } from "../types";
import { MailOrders, type MailOrder } from "./MailOrders";

type Habit = Exclude<keyof CwbStandingOrders, MailOrder | "combineFire">;

const HABITS = [
  ["always", "Always"],
  ["never", "Never"],
  ["ask", "Ask me"],
] as const;

const QUESTIONS: {
  readonly [K in Habit]: readonly [string, readonly (readonly [NonNullable<CwbStandingOrders[K]>, string])[]];
} = {
  formLine: ["Form line after being fired on", HABITS],
  holdGround: ["Ignore a retreat of one hex, if allowed", HABITS],
  retreat: [
    "The path of a retreat",
    [
      ["auto", "Take the best hex"],
      ["ask", "Ask me"],
    ],
  ],
  makeWay: [
    "Friends in a retreat’s path",
    [
      ["auto", "Whichever keeps better order"],
      ["stepAside", "Step aside"],
      ["join", "Join the retreat"],
      ["ask", "Ask me"],
    ],
  ],
  regroup: [
    "Facing after a retreat or close combat",
    [
      ["auto", "Face the enemy"],
      ["ask", "Ask me"],
    ],
  ],
  drawFire: ["Fire on a retreat into your zone of control", HABITS],
  shortenLine: [
    "A brigade too weak for its extended line",
    [
      ["auto", "Close up on the parent"],
      ["ask", "Ask me"],
    ],
  ],
};

export function StandingOrders({ army }: { army: Army }): ReactElement | null {
  const { game, seat, offers, view, send } = useSituation();
  const [wishes, change] = useStored<Partial<CwbStandingOrders>>(game, `${seat}.standingOrders`);
  const setWishes = (wished: typeof wishes): void => change(() => wished);
  const [wasLeftUnsent] = useState(wishes !== null);
  return offers("setStandingOrders").length === 0 ? null : (
    <details open={wasLeftUnsent}>
      <summary>
        <b>Standing orders</b>
      </summary>
      <div className="stack tight">
        {view.pace === "MAIL" && (
          <MailOrders
            army={army}
            orders={{ ...army.standingOrders, ...wishes }}
            onChange={(more) => setWishes({ ...wishes, ...more })}
          />
        )}
        {army.seats && (
          <Check
            checked={wishes?.combineFire ?? army.standingOrders.combineFire ?? false}
            onChange={(combineFire) => setWishes({ ...wishes, combineFire })}
          >
            My teammates may add my units to their fire
          </Check>
        )}
        {(Object.keys(QUESTIONS) as Habit[]).map((key) => (
          <Pick<string>
            key={key}
            label={QUESTIONS[key][0]}
            value={wishes?.[key] ?? army.standingOrders[key] ?? QUESTIONS[key][1][0]?.[0]}
            options={QUESTIONS[key][1]}
            onChange={(wish) => setWishes({ ...wishes, [key]: wish })}
          />
        ))}
        {wishes && (
          <div className="row cwb-unsent">
            <button
              className="primary"
              onClick={() => void send({ setStandingOrders: wishes }).then((done) => done && setWishes(null))}
            >
              Set standing orders
            </button>
            <button onClick={() => setWishes(null)}>Discard</button>
          </div>
        )}
      </div>
    </details>
  );
}

export function Variants({
  army,
  described,
}: {
  army: Army;
  described: readonly ScenarioOption[];
}): ReactElement | null {
  const { offers, send } = useSituation();
  const open = offers("chooseVariants")[0]?.cwb?.options;
  if (!open && army.variants.length === 0) return null;
  return (
    <fieldset className="stack tight" disabled={!open}>
      <legend>Your secret variants</legend>
      {described
        .filter(({ id }) => (open ?? army.variants).includes(id))
        .map(({ id, title, description }) => (
          <Check
            key={id}
            checked={army.variants.includes(id)}
            onChange={() => void send({ chooseVariants: { variants: toggled(army.variants, id) } })}
          >
            <span>
              <b>{title}.</b> {description}
            </span>
          </Check>
        ))}
    </fieldset>
  );
}
