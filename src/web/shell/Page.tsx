import { useEffect, type ReactElement, type ReactNode } from "react";
import type { ApiError } from "../../client/portable";
import { usePlayerState } from "./player";
import { hrefOf, useRoute } from "./route";
import "./shell.css";

/** It begins with how many games are waiting: the player's, and any `others`. */
export function useTitle(title: string, others = 0): void {
  const awaited = usePlayerState("awaited") + others;
  useEffect(() => void (document.title = `${awaited > 0 ? `(${awaited}) ` : ""}${title} · Adjutant`), [title, awaited]);
}

export const Masthead = ({ children }: { readonly children: ReactNode }): ReactElement => (
  <header className="masthead">
    <a className="brand" href={hrefOf([])}>
      Adjutant
    </a>
    {children}
  </header>
);

interface PageProps {
  readonly title: string;
  readonly narrow?: boolean;
  readonly awaited?: number;
  readonly children: ReactNode;
}

/** Every screen but the game's own. */
export function Page({ title, narrow = false, awaited, children }: PageProps): ReactElement {
  const [section] = useRoute().path;
  useTitle(title, awaited);
  useEffect(() => void window.scrollTo(0, 0), []);
  return (
    <div className="page">
      <Masthead>
        <nav aria-label="Site">
          <a href={hrefOf([])} aria-current={section === undefined && "page"}>
            Lobby
          </a>
          <a href={hrefOf(["player"])} aria-current={section === "player" && "page"}>
            Player
          </a>
          <a href={hrefOf(["analytics"])} aria-current={section === "analytics" && "page"}>
            Analytics
          </a>
          <a href="graphiql">API</a>
        </nav>
      </Masthead>
      <main className={narrow ? "narrow" : undefined}>{children}</main>
      <footer className="small muted">
        Adjutant is unofficial. The Civil War, Brigade Series is by Dean N. Essig and The Gamers; Fire and Fury is by
        Richard Hasenauer; Then Holler is by Grinning Man Entertainment. The maps are reconstructions, with data ©
        OpenStreetMap contributors, and the manual credits their other sources.{" "}
        <a href="licences.md">Software licences</a>
      </footer>
    </div>
  );
}

/** A page that cannot be shown, and why. */
export const Dead = ({ title, children }: Omit<PageProps, "narrow">): ReactElement => (
  <Page title={title} narrow>
    <div className="sheet stack">
      <h1>{title}</h1>
      <p>{children}</p>
      <p>
        <a href={hrefOf([])}>Go to the lobby</a>
      </p>
    </div>
  </Page>
);

/** The same for an error. An outage is no fault of the link, so it has a title of its own. */
export const Failed = ({ title, error }: { readonly title: string; readonly error: ApiError }): ReactElement => (
  <Dead title={error.isPassing ? "Waiting for the service" : title}>{error.message}</Dead>
);

export const Loading = (): ReactElement => (
  <main className="loading muted" aria-busy="true">
    One moment…
  </main>
);
