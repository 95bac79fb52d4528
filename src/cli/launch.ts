import { run } from "./program";
import type { Surroundings } from "./surroundings";

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((resolve) => stream.write("", resolve));

/** Runs this process's command line, and ends the process. */
export async function launch(catalogue: Surroundings["catalogue"]): Promise<never> {
  const { stdout, stderr } = process;
  // Otherwise graphql-js checks, at every step of every request, that it has not been loaded twice.
  process.env.NODE_ENV ??= "production";
  // A reader such as `head` may leave early, which is no fault.
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
  const status = await run(process.argv.slice(2), { catalogue, stdout, stderr });
  await Promise.all([flushed(stdout), flushed(stderr)]);
  // A read that has hung in the database client cannot be cancelled, and would keep the process alive.
  process.exit(status);
}
