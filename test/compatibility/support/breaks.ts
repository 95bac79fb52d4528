/** Which changes to a release's surface would break a program or a stored game. docs/compatibility.md gives the rules. */
import { isDeepStrictEqual } from "node:util";
import { CriticalityLevel, diff } from "@graphql-inspector/core";
import { buildSchema } from "graphql";
import { schemaBreaks, type Use } from "./schema-breaks";
import type { Form, Kind, Surface } from "./surface";
import { typeBreaks } from "./type-breaks";

interface Terms {
  readonly always?: Use;
  /** What is stored must be taken as it stands, unless its version is raised in this way. */
  readonly upcast?: string;
}

const TERMS: Record<Kind, Terms> = {
  event: { always: "given", upcast: "add an upcast to the event" },
  "old event": { always: "taken" },
  view: { always: "given" },
  "scenario file": { always: "taken" },
  "pinned files": { upcast: "add to contentUpcasts" },
  state: { upcast: "add to snapshotUpcasts" },
  "archive line": { always: "taken" },
  command: { always: "taken" },
  table: { always: "given" },
  output: { always: "given" },
  names: { always: "taken" },
};

function formBreaks(was: Form, is: Form | undefined): string[] {
  if (!is) return ["it is gone"];
  const { always, upcast } = TERMS[was.kind];
  const [old, now] = [was.version ?? 1, is.version ?? 1];
  if (now < old) return [`its version has gone back from ${old} to ${now}`];
  const breaks = always ? schemaBreaks(was.schema, is.schema, always) : [];
  if (was.kind === "archive line") return [...new Set([...breaks, ...schemaBreaks(was.schema, is.schema, "given")])];
  if (now > old || breaks.length > 0) return breaks;
  // A client that holds a view could not apply a patch made from one of another shape.
  if (was.kind === "view" && !isDeepStrictEqual(was.schema, is.schema)) return ["it has changed, so raise viewVersion"];
  return upcast ? schemaBreaks(was.schema, is.schema, "taken").map((what) => `${what}, so ${upcast}`) : [];
}

async function apiBreaks(was: Surface, is: Surface): Promise<string[]> {
  const changes = await diff(buildSchema(was.api.join("\n")), buildSchema(is.api.join("\n")));
  // A new default is only dangerous to the inspector, but it changes what an old request means.
  const changesMeaning = ({ type, meta }: (typeof changes)[number]): boolean =>
    type.includes("DEFAULT") && meta.oldDefaultValue !== undefined;
  return changes
    .filter((change) => change.criticality.level === CriticalityLevel.Breaking || changesMeaning(change))
    .map(({ message }) => `API: ${message}`);
}

export async function breaksBetween(was: Surface, is: Surface): Promise<string[]> {
  const formsBreaks = was.forms.flatMap((old) => {
    const now = is.forms.find(({ kind, name }) => kind === old.kind && name === old.name);
    return formBreaks(old, now).map((what) => `${old.kind} ${old.name}: ${what}`);
  });
  const libraryBreaks = typeBreaks(was.library ?? "", is.library ?? "").map((what) => `library: ${what}`);
  return [...(await apiBreaks(was, is)), ...formsBreaks, ...libraryBreaks];
}
