#!/usr/bin/env node
import { readOffered } from "../scenarios";
import { Catalogue } from "../scenarios/catalogue";
import { ruleSets } from "../rulesets";
import { launch } from "./launch";

void launch((folder) => new Catalogue(ruleSets, readOffered(ruleSets, folder)));
