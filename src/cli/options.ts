import { InvalidArgumentError, Option } from "commander";

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

export const dataOption = (description: string): Option => new Option("--data <dir>", description).conflicts("store");

export const storeOption = (): Option =>
  new Option("--store <url>", "keep games in EventStoreDB, at an esdb:// or kurrentdb:// URL");

export const scenariosOption = (): Option =>
  new Option("--scenarios <dir>", "offer the scenarios in this directory too, as well as those shipped");
