/** Archives, transcripts, pictures and reports. They can run to many megabytes, so they are sent as files, beside GraphQL. */
import { pipeline } from "node:stream/promises";
import cors from "cors";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Router } from "express";
import { LRUCache } from "lru-cache";
import { archiveText } from "../service/transfer/exporting";
import { textOf } from "../archives/lines";
import { transcriptLines } from "../archives/transcript";
import { dispatchOf } from "../engine/dispatch/dispatch";
import { pictureOf, pictureOfScenario } from "../engine/dispatch/picture";
import { GameError, unknownGame } from "../engine/errors";
import { AFTER_ACTION_POLICY, afterActionReport } from "../projections/after-action/page";
import { StoreUnavailable, type EventStore } from "../service/event-store";
import { pngOf } from "../service/png";
import type { Perspective } from "../engine/views/perspective";
import type { Services } from "./context";
import { presentError } from "./errors";
import { Job } from "./limits/job";
import { LimitExceeded, LIMITS } from "./limits/limits";
import { Tally } from "./limits/tally";

const STALLED_AFTER_MS = 30_000;
const PICTURES_KEPT = 24;

/** Any other refusal is a 400, as `UNREADABLE_GAME` has been since 0.1.0. */
const STATUSES: Readonly<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  UNKNOWN_GAME: 404,
  UNKNOWN_SCENARIO: 404,
  DELETED_GAME: 404,
  DAMAGED_GAME: 500,
  GAME_TOO_LARGE: 500,
};

type Download = "archive" | "transcript" | "picture.png" | "picture.svg" | "after-action.html";

export const downloadPath = (gameId: string, download: Download): string => `/games/${gameId}/${download}`;

type Format = "png" | "svg";

export const scenarioPicturePath = (id: string, format: Format): string =>
  `/scenarios/${id.split("/").map(encodeURIComponent).join("/")}/picture.${format}`;

interface File {
  readonly name: string;
  readonly type: string;
  /** A page is shown under this content security policy. Any other file is saved. */
  readonly policy?: string;
  readonly content: Iterable<string | Buffer> | AsyncIterable<string>;
}

const JSON_LINES = "application/x-ndjson; charset=utf-8";

function cursorIn({ query }: Request, name: string): number | undefined {
  const text = query[name];
  if (text === undefined) return undefined;
  if (typeof text === "string" && /^\d{1,9}$/.test(text)) return Number(text);
  throw new GameError("BAD_USER_INPUT", `${name} must be a cursor, given once.`);
}

const pictureFile = async (name: string, format: Format, svg: string): Promise<File> =>
  format === "svg"
    ? { name: `${name}.svg`, type: "image/svg+xml; charset=utf-8", content: [svg] }
    : { name: `${name}.png`, type: "image/png", content: [await pngOf(svg)] };

/** Every visit to the lobby asks for one, and a large map is slow to draw. */
type Drawn = LRUCache<string, File>;

async function scenarioPicture(
  { games }: Services,
  drawn: Drawn,
  format: Format,
  request: Request,
  job: Job,
): Promise<File> {
  const scenario = games.catalogue.scenario([request.params.id].flat().join("/"));
  const path = scenarioPicturePath(scenario.id, format);
  const kept = drawn.get(path);
  if (kept) return kept;
  const pause = (): Promise<void> | undefined => (job.isDue ? job.giveWay() : undefined);
  const svg = await pictureOfScenario(await games.prepare(scenario), scenario.title, pause);
  const file = await pictureFile(scenario.id.replaceAll("/", "."), format, svg);
  drawn.set(path, file);
  return file;
}

async function picture(format: Format, now: Perspective, request: Request, job: Job): Promise<File> {
  const perspective = now.at({ cursor: now.checkCursor("at", cursorIn(request, "at") ?? now.cursor) });
  const { gameId, viewer, cursor } = perspective;
  const dispatch = await dispatchOf(perspective, cursorIn(request, "after") ?? cursor, job.giveWay);
  await job.giveWay();
  const svg = await pictureOf(perspective, dispatch, () => (job.isDue ? job.giveWay() : undefined));
  return pictureFile(`${gameId}.${viewer}.${cursor}`, format, svg);
}

async function perspectiveOf({ games, access }: Services, request: Request): Promise<Perspective> {
  const gameId = String(request.params.id);
  const { as } = request.query;
  if (as !== undefined && typeof as !== "string") throw new GameError("BAD_USER_INPUT", "as may be given only once.");
  const perspective = await games.look(gameId, { token: access.identify(request).token, as });
  if (!perspective) throw unknownGame(gameId);
  return perspective;
}

const answerRefusals =
  ({ monitor }: Services): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    const isRefusal = error instanceof GameError && !(error instanceof LimitExceeded);
    if (!isRefusal && !(error instanceof StoreUnavailable)) return next(error);
    const status = isRefusal ? (STATUSES[error.code] ?? 400) : 503;
    if (status === 401) response.set("WWW-Authenticate", "Bearer");
    response.status(status).json({ errors: [presentError(error, monitor)] });
  };

async function* paced(chunks: File["content"], job: Job): AsyncGenerator<string | Buffer> {
  for await (const chunk of chunks) {
    yield chunk;
    await job.giveWay();
  }
}

export function downloads(services: Services, store: EventStore): Router {
  const { games, access, capacity } = services;
  const asked = new Tally<string>();
  const drawn: Drawn = new LRUCache({ max: PICTURES_KEPT });

  const serving =
    (fileOf: (request: Request, job: Job) => Promise<File>): RequestHandler =>
    async (request, response) => {
      // What is sent depends on the token.
      response.set("Cache-Control", "no-store");
      access.admitRequest(request);
      const address = access.addressOf(request);
      if (asked.of(address) >= LIMITS.downloadsPerAddress) {
        const message = `One address may wait for at most ${LIMITS.downloadsPerAddress} files at once.`;
        throw new LimitExceeded("TOO_MANY_DOWNLOADS", message, 429);
      }
      asked.add(address, 1);
      const job = new Job(capacity, address);
      response.once("close", () => job.cancel());
      try {
        await job.beginDownload();
        const { name, type, policy, content } = await fileOf(request, job);
        await job.giveWay();
        if (policy === undefined) response.attachment(name);
        else response.set("Content-Security-Policy", policy);
        response.type(type).set("X-Content-Type-Options", "nosniff");
        response.setTimeout(STALLED_AFTER_MS, () => response.destroy());
        await pipeline(paced(content, job), response);
      } catch (error) {
        // A reader who leaves early is no fault of ours.
        const { code } = error as { code?: string };
        if (code !== "ERR_STREAM_PREMATURE_CLOSE" && code !== "CANCELLED") throw error;
      } finally {
        job.end();
        asked.add(address, -1);
      }
    };

  const sending = (
    fileOf: (perspective: Perspective, request: Request, job: Job) => File | Promise<File>,
  ): RequestHandler => serving(async (request, job) => fileOf(await perspectiveOf(services, request), request, job));

  const archive = async ({ gameId }: Perspective): Promise<File> => ({
    name: `${gameId}.jsonl`,
    type: JSON_LINES,
    content: await archiveText(store, await games.load(gameId), "anyone"),
  });
  const transcript = (perspective: Perspective): File => ({
    name: `${perspective.gameId}.${perspective.viewer}.jsonl`,
    type: JSON_LINES,
    content: textOf(transcriptLines(perspective)),
  });
  const afterAction = async ({ gameId }: Perspective, _request: Request, job: Job): Promise<File> => {
    const loaded = await games.load(gameId);
    const chances = loaded.history.present.meta.closing && (await services.playouts.kept(gameId));
    const content = await afterActionReport(loaded, job.giveWay, chances);
    return { name: `${gameId}.html`, type: "text/html; charset=utf-8", policy: AFTER_ACTION_POLICY, content };
  };
  const exposedHeaders = ["Content-Disposition", "Retry-After"];
  return express
    .Router()
    .use(
      ["/games", "/scenarios"],
      cors<Request>((request, decide) =>
        decide(null, { origin: access.allowsOrigin(request), methods: ["GET"], exposedHeaders }),
      ),
    )
    .get(downloadPath(":id", "archive"), sending(archive))
    .get(downloadPath(":id", "after-action.html"), sending(afterAction))
    .get(downloadPath(":id", "transcript"), sending(transcript))
    .get(
      downloadPath(":id", "picture.png"),
      sending((...asked) => picture("png", ...asked)),
    )
    .get(
      downloadPath(":id", "picture.svg"),
      sending((...asked) => picture("svg", ...asked)),
    )
    .get(
      "/scenarios/*id/picture.png",
      serving((...asked) => scenarioPicture(services, drawn, "png", ...asked)),
    )
    .get(
      "/scenarios/*id/picture.svg",
      serving((...asked) => scenarioPicture(services, drawn, "svg", ...asked)),
    )
    .use(answerRefusals(services));
}
