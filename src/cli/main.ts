#!/usr/bin/env node
import { readCatalogue } from "../games/catalogue";
import { Library } from "../games/library";
import { ruleSets } from "../rulesets";
import { run } from "./program";

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const surroundings = {
  library: () => new Library(ruleSets, readCatalogue(ruleSets)),
  stdout: process.stdout,
  stderr: process.stderr,
};

void run(process.argv.slice(2), surroundings).then((status) => (process.exitCode ||= status));
