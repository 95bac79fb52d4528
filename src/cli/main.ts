#!/usr/bin/env node
import { launch } from "./launch";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- it loads every rule set, which few commands need
void launch((...asked) => (require("./catalogue") as typeof import("./catalogue")).catalogueOf(...asked));
