// The commands and their options, as `--help` gives them.
const { program } = require("../../dist/cli/program");
const { cell, code, codes } = require("./words");

const leavesOf = (command) => (command.commands.length === 0 ? [command] : command.commands.flatMap(leavesOf));
const nameOf = (command) => (command.parent.parent ? `${command.parent.name()} ${command.name()}` : command.name());
const commands = new Map(leavesOf(program({})).map((command) => [nameOf(command), command]));

const inCapitals = (flags) => flags.replace(/<(.+)>/, (_, name) => name.toUpperCase());

function usageOf(command) {
  const words = command.registeredArguments.map((argument) => {
    const word = argument.name().toUpperCase() + (argument.variadic ? "..." : "");
    return argument.required ? word : `[${word}]`;
  });
  const required = command.options.filter(({ mandatory }) => mandatory).map(({ flags }) => inCapitals(flags));
  return [nameOf(command), ...words, ...required].join(" ");
}

const rowOf = ({ flags, envVar, description, argChoices, defaultValue, defaultValueDescription }) => ({
  Option: code(inCapitals(flags)),
  Variable: code(envVar),
  Default: defaultValueDescription ?? (defaultValue === undefined ? "" : code(defaultValue)),
  Does: cell(description).replace(/--[a-z-]+/g, code) + (argChoices ? `: ${codes(argChoices)}` : ""),
});

const optionsOf = (name) => commands.get(name).options;
const isAmong = (options, { long }) => options.some((option) => option.long === long);

// These are listed once, and not under each command that takes them. Those of `serve` have variables too.
const SHARED = ["--data", "--store", "--analytics", "--scenarios", "--json"];
const filters = optionsOf("analytics ratings").filter((option) => !isAmong(optionsOf("analytics rebuild"), option));
const isShared = (name, option) =>
  name !== "serve" &&
  ([...SHARED, "--rules"].includes(option.long) || (name.startsWith("analytics ") && isAmong(filters, option)));

const ownOptions = [...commands].map(([name, { options }]) => [
  `adjutant ${name}`,
  options.filter((option) => !isShared(name, option)).map(rowOf),
]);

module.exports = {
  commands: [...commands].map(([name, command]) => ({
    Command: `[${code(usageOf(command))}](#${name.replace(" ", "-")})`,
    Does: cell(command.description()),
    Takes: codes(SHARED.filter((long) => isAmong(command.options, { long }))),
  })),
  "analytics filters": filters.map(rowOf),
  ...Object.fromEntries(ownOptions.filter(([, rows]) => rows.length > 0)),
};
