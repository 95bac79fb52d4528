import { useState, type ReactElement } from "react";
import { overHttp } from "../../api/http";
import { RemoveWebhookDocument, ResumeWebhookDocument, WebhooksDocument } from "../../generated/graphql";
import type { AddWebhookMutation, WebhooksQuery } from "../../generated/graphql";
import { confirmed } from "../../kit/confirm";
import { Problem } from "../../kit/Problem";
import { useAnswer } from "../../kit/use-answer";
import { counted } from "../../kit/words";
import { CopyField } from "../../shell/CopyField";
import { useNow } from "../../shell/use-now";
import { useTask } from "../../shell/use-task";
import { FORMATS, KINDS, WebhookForm } from "./WebhookForm";

const REFRESH_MS = 5000;
const STATUSES = { ACTIVE: "Active", RETRYING: "Retrying", SWITCHED_OFF: "Switched off" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const when = (time: string): string => WHEN.format(new Date(time));

function State({ webhook }: { readonly webhook: WebhooksQuery["webhooks"][number] }): ReactElement {
  const { format, kinds, delivered, lastDeliveredAt, failures, lastFailure, nextAttemptAt } = webhook;
  return (
    <div className="small stack tight">
      <p className="muted">
        {FORMATS[format]}: {kinds.map((kind) => KINDS[kind].toLowerCase()).join(", ")}.
        {webhook.dispatch && <b> With your dispatches and their secrets.</b>}
      </p>
      <p>
        {lastDeliveredAt
          ? `${counted(delivered, "notice")} delivered, the last on ${when(lastDeliveredAt)}.`
          : "Nothing delivered yet."}
      </p>
      {webhook.status !== "ACTIVE" && (
        <p className="notice">
          {failures > 0 && `${counted(failures, "attempt")} failed.`} {lastFailure}{" "}
          {nextAttemptAt && `The next is on ${when(nextAttemptAt)}.`}
        </p>
      )}
    </div>
  );
}

/** A player's, or with `game` a seat's. Only a URL's host is shown, for the rest of a chat's URL is a secret. */
export function Webhooks({ token, game }: { readonly token: string; readonly game?: string }): ReactElement {
  const send = overHttp(token);
  const [edits, setEdits] = useState(0);
  const [added, setAdded] = useState<AddWebhookMutation["addWebhook"]>();
  const list = useAnswer(`${token} ${edits} ${useNow(REFRESH_MS)}`, () => send(WebhooksDocument, { game }));
  const { run, running, error } = useTask();
  const edit = (request: () => Promise<unknown>): void => run(() => request().then(() => setEdits(edits + 1)));
  const remove = async (id: string, url: string): Promise<void> => {
    const losses = [{ message: `No more notices go to ${new URL(url).host}. To add it again you will need its URL.` }];
    if (await confirmed({ title: "Remove this webhook?", losses, confirm: "Remove it" }))
      edit(() => send(RemoveWebhookDocument, { game, id }));
  };
  return (
    <div className="stack">
      <Problem error={error ?? list.error} />
      <ul className="plain stack">
        {list.data?.webhooks.map((webhook) => {
          const { id, url, status } = webhook;
          return (
            <li key={id} className="card stack tight">
              <div className="row spread">
                <b>{new URL(url).host}</b>
                <span className={status === "ACTIVE" ? "tag" : "tag urgent"}>{STATUSES[status]}</span>
              </div>
              <State webhook={webhook} />
              {added?.webhook.id === id && added.webhook.format === "JSON" && (
                <CopyField label="Its signing secret, which is shown only now" text={added.secret} />
              )}
              <div className="row">
                {status !== "ACTIVE" && (
                  <button disabled={running} onClick={() => edit(() => send(ResumeWebhookDocument, { game, id }))}>
                    Try again now
                  </button>
                )}
                <button disabled={running} onClick={() => remove(id, url)}>
                  Remove
                </button>
              </div>
            </li>
          );
        })}
      </ul>
      <WebhookForm
        send={send}
        game={game}
        onAdded={(payload) => {
          setAdded(payload);
          setEdits(edits + 1);
        }}
      />
    </div>
  );
}
