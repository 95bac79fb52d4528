import type { FormEvent, ReactElement } from "react";
import { overHttp } from "../api/http";
import { Terms, titleOf } from "../game/Terms";
import { InvitationDocument } from "../generated/graphql";
import { Problem } from "../kit/Problem";
import { sideOf } from "../kit/seats";
import { useAnswer } from "../kit/use-answer";
import { capitalised } from "../kit/words";
import { Dead, Failed, Loading, Page } from "../shell/Page";
import { heldPlayer } from "../shell/player";
import { goInPlace } from "../shell/route";
import { dutyOf, Seats } from "../shell/Seats";
import { useTask } from "../shell/use-task";
import { lastName } from "../shell/wallet";
import { Briefing } from "./Briefing";
import { claim, wasClaiming } from "./claim";
import { NameField } from "./fields";

/** Opening it spends nothing. Only the button does. */
export function InvitationPage({ code }: { readonly code: string }): ReactElement {
  const preview = useAnswer(code, async () => {
    const { invitation } = await overHttp()(InvitationDocument, { code });
    if (!invitation && wasClaiming(code)) goInPlace(await claim(code, lastName()));
    return invitation;
  });
  const { run, running, error } = useTask();
  if (preview.loading) return <Loading />;
  if (preview.error) return <Failed title="This invitation cannot be used" error={preview.error} />;
  if (!preview.data) {
    return (
      <Dead title="This invitation cannot be used">
        Its seat has been taken or issued again, the game was cancelled, or the link is not whole. If you took it in
        this browser, the game is in the lobby.
      </Dead>
    );
  }
  const { seat, game } = preview.data;
  const { commands } = game.scenario;
  const subordinate = game.seats.find(({ id }) => id === seat && id !== sideOf(id));
  const duty = subordinate ? `${dutyOf(subordinate, commands)}, in ` : "";
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name"));
    run(async () => goInPlace(await claim(code, name)));
  };
  return (
    <Page title="Invitation" narrow>
      <form className="sheet stack" onSubmit={submit}>
        <div>
          <p className="eyebrow">
            You are invited to {seat === "referee" ? "referee" : `command ${duty}the ${capitalised(sideOf(seat))} army`}
          </p>
          <h1>{titleOf(game)}</h1>
        </div>
        <p>{game.scenario.description}</p>
        <Briefing scenario={game.scenario.id} />
        <Seats seats={game.seats} commands={commands} />
        <Terms game={game} />
        <NameField />
        <Problem error={error} />
        <div className="row">
          <button className="primary begin" disabled={running}>
            Take the seat
          </button>
          <span className="small muted">
            {heldPlayer() ? "It will be yours on every device." : "It will be kept in this browser."}
          </span>
        </div>
      </form>
    </Page>
  );
}
