import { useState, type FormEvent, type ReactElement } from "react";
import { randomKey } from "../../../client/portable";
import { overHttp } from "../../api/http";
import {
  CreateReadOnlyTokenDocument,
  ReadOnlyTokensDocument,
  RevokeReadOnlyTokenDocument,
} from "../../generated/graphql";
import type { CreateReadOnlyTokenMutation } from "../../generated/graphql";
import { confirmed } from "../../kit/confirm";
import { Problem } from "../../kit/Problem";
import { useAnswer } from "../../kit/use-answer";
import { CopyField } from "../../shell/CopyField";
import { hrefOf, linkTo } from "../../shell/route";
import { useTask } from "../../shell/use-task";
import { when } from "./Webhooks";

export function ReadOnlyLinks({ token, game }: { readonly token: string; readonly game: string }): ReactElement {
  const send = overHttp(token);
  const [edits, setEdits] = useState(0);
  const [label, setLabel] = useState("");
  const [made, setMade] = useState<CreateReadOnlyTokenMutation["createReadOnlyToken"]>();
  const list = useAnswer(String(edits), () => send(ReadOnlyTokensDocument, { game }));
  const { run, running, error } = useTask();
  const edit = (request: () => Promise<unknown>): void => run(() => request().then(() => setEdits(edits + 1)));
  const revoke = async (id: string): Promise<void> => {
    const losses = [{ message: "It stops working at once, for good." }];
    if (await confirmed({ title: "Revoke this link?", losses, confirm: "Revoke it" }))
      edit(() => send(RevokeReadOnlyTokenDocument, { game, id }));
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    edit(async () => {
      const input = { gameId: game, label: label.trim() || null, retryKey: randomKey() };
      setMade((await send(CreateReadOnlyTokenDocument, { input })).createReadOnlyToken);
      setLabel("");
    });
  };
  return (
    <section className="stack" aria-labelledby="read-only-links">
      <div className="stack tight">
        <h3 id="read-only-links">Read-only links</h3>
        <p className="small muted">Each shows all that your seat sees, secrets included, and can do nothing.</p>
      </div>
      {list.data?.readOnlyTokens.map(({ id, label: name, createdAt }) => (
        <div key={id} className="card stack tight">
          <div className="row spread">
            <span className="small">
              <bdi>{name ?? "No label"}</bdi> <span className="muted">· made on {when(createdAt)}</span>
            </span>
            <button disabled={running} onClick={() => revoke(id)}>
              Revoke
            </button>
          </div>
          {made?.readOnlyToken.id === id && (
            <>
              <CopyField label="The link, which is shown only now" text={linkTo(hrefOf(["watch", game, made.token]))} />
              <CopyField label="Its token, for a program" text={made.token} />
            </>
          )}
        </div>
      ))}
      <Problem error={error ?? list.error} />
      <form className="pair" onSubmit={submit}>
        <label className="field">
          What it is for
          <input maxLength={100} value={label} onChange={({ target }) => setLabel(target.value)} />
        </label>
        <button disabled={running}>Make a read-only link</button>
      </form>
    </section>
  );
}
