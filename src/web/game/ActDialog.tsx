import { useContext, useState, type FormEvent, type ReactElement, type ReactNode } from "react";
import type { ActionInput, Refusal } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { Dialog } from "../shell/Dialog";
import { FrameContext } from "./context";
import type { GameFeed } from "./feed";

interface ActDialogProps {
  /** Names the button that opens it, and the dialog. */
  readonly title: string;
  readonly confirm: string;
  /** If given, a note is asked for under this label. */
  readonly note?: string;
  readonly action: (note: string, form: FormData) => ActionInput;
  /** Needed only outside a game's frame. */
  readonly feed?: GameFeed;
  /** For putting on the map the position that the action is about. */
  readonly onOpen?: () => void;
  readonly onDone?: () => void;
  readonly children: ReactNode;
}

function ActForm({ confirm, note, action, onDone, children, ...given }: ActDialogProps): ReactElement {
  const feed = useContext(FrameContext)?.feed ?? given.feed;
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [sending, setSending] = useState(false);
  const submit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (sending || !feed) return;
    const form = new FormData(event.currentTarget);
    setSending(true);
    const answer = await feed.act(action(String(form.get("note")), form), false);
    setSending(false);
    setRefusal(answer);
    if (!answer) onDone?.();
  };
  return (
    <form className="stack" onSubmit={submit}>
      {children}
      {note && (
        <label className="field">
          {note}
          <textarea name="note" required rows={3} />
        </label>
      )}
      <Problem error={refusal} />
      <div className="row">
        <button className="primary">{confirm}</button>
      </div>
    </form>
  );
}

/** A button for an action that wants a note, or a second thought. */
export function ActDialog(props: ActDialogProps): ReactElement {
  const [open, setOpen] = useState(false);
  const begin = (): void => {
    props.onOpen?.();
    setOpen(true);
  };
  const done = (): void => {
    setOpen(false);
    props.onDone?.();
  };
  return (
    <>
      <button onClick={begin}>{props.title}</button>
      {open && (
        <Dialog title={props.title} onClose={() => setOpen(false)}>
          <ActForm {...props} onDone={done} />
        </Dialog>
      )}
    </>
  );
}
