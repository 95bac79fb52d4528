#!/usr/bin/env node
import { readCatalogue } from "../games/catalogue";
import { Library } from "../games/library";
import { ruleSets } from "../rulesets";
import { launch } from "./launch";

void launch(() => new Library(ruleSets, readCatalogue(ruleSets)));
