#!/usr/bin/env node
import { readOffered } from "../scenarios";
import { Catalogue } from "../scenarios/catalogue";
import { NO_PLUG_INS } from "../scenarios/plug-ins";
import { launch } from "./launch";

void launch(
  (folder, { ruleSets, scenarioFolders, modules } = NO_PLUG_INS) =>
    new Catalogue(ruleSets, readOffered(ruleSets, folder, scenarioFolders), modules),
);
