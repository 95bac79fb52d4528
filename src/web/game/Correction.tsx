import { useState, type ReactElement } from "react";
import { CorrectableDocument } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { useAnswer } from "../kit/use-answer";
import { capitalised, spelledOut } from "../kit/words";
import { ActDialog } from "./ActDialog";
import { useFrame } from "./context";
import { isFieldOf } from "./in-words";
import { partsOf, valueIn, type InputShape, type Values } from "./input-shape";
import { Fields } from "./InputFields";

/** The fields of one kind of correction. A choice of unit stands in for those that would name it. */
function Particulars({ kind }: { readonly kind: InputShape }): ReactElement {
  const { game, feed } = useFrame();
  const { data, error } = useAnswer(String(game.cursor), () => feed.send(CorrectableDocument, { game: game.id }));
  const [chosen, choose] = useState("");
  if (!data?.game) return <Problem error={error} />;
  const { correctable } = data.game;
  // A plug-in need not list anything.
  if (correctable.length === 0) return <Fields shape={kind} path={kind.name} required />;
  const offered = correctable.filter((each) => each.kind === kind.name);
  const subject = offered.find(({ input }) => JSON.stringify(input) === chosen);
  const current = subject?.current as Values | null | undefined;
  const applies = ({ name }: InputShape): boolean =>
    current ? name in current : !(name in (subject?.input as object));
  return (
    <>
      <label className="field">
        Which
        <select name="subject" required value={subject ? chosen : ""} onChange={({ target }) => choose(target.value)}>
          <option value="">{offered.length > 0 ? "Choose one" : "There is none just now"}</option>
          {[...new Set(offered.map(({ side }) => side))].map((side) => (
            <optgroup key={side} label={capitalised(side)}>
              {offered
                .filter((each) => each.side === side)
                .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
                .map(({ name, input }, index) => (
                  <option key={index} value={JSON.stringify(input)}>
                    {name}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      <input type="hidden" name="current" value={JSON.stringify(current ?? null)} />
      {subject && (
        <Fields
          key={chosen}
          shape={{ ...kind, fields: kind.fields?.filter(applies) }}
          path={kind.name}
          current={current}
          required
        />
      )}
    </>
  );
}

function inputIn(form: FormData, kind: InputShape): object {
  const [subject, current] = ["subject", "current"].map(
    (name) => JSON.parse(String(form.get(name) || "null")) as Values | null,
  );
  // With nothing filled in, the rules will say that the position is so already.
  const unchanged = kind.fields?.filter(({ name, required }) => required && current?.[name] !== undefined) ?? [];
  return {
    ...subject,
    ...Object.fromEntries(unchanged.map(({ name }) => [name, current?.[name]])),
    ...(valueIn(form, kind, kind.name, current) as object | undefined),
  };
}

export function Correction(): ReactElement {
  const { game, feed, place, visit } = useFrame();
  const { ruleSet } = game.scenario;
  const [chosen, choose] = useState<string>();
  const { data, error } = useAnswer(ruleSet, () =>
    partsOf(feed.send, "CorrectionInput", (field) => isFieldOf(field, ruleSet)),
  );
  const own = data?.fields?.[0];
  const kind = own?.fields?.find(({ name }) => name === chosen) ?? own?.fields?.[0];
  if (!own || !kind) return <Problem error={error} />;
  return (
    <ActDialog
      title="Correct the position"
      confirm="Correct"
      note="Your reasons, which everyone is shown"
      onOpen={() => place && visit(null)}
      action={(note, form) => ({ correct: { note, [own.name]: { [kind.name]: inputIn(form, kind) } } })}
    >
      <label className="field">
        What to correct
        <select value={kind.name} onChange={({ target }) => choose(target.value)}>
          {own.fields?.map(({ name }) => (
            <option key={name} value={name}>
              {spelledOut(name)}
            </option>
          ))}
        </select>
      </label>
      <p>{kind.description}</p>
      <Particulars key={kind.name} kind={kind} />
    </ActDialog>
  );
}
