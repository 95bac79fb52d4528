#!/usr/bin/env node
import { readOffered } from "../games/catalogue";
import { Library } from "../games/library";
import { ruleSets } from "../rulesets";
import { launch } from "./launch";

void launch((folder) => new Library(ruleSets, readOffered(ruleSets, folder)));
