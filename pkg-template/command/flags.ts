// Reads the command line. A flag is an option's name in kebab case.

import { parseArgs } from 'node:util';
import { COMMAND_OPTIONS, type CommandOption, FILE_FLAGS } from '../generated/command-options.js';
import { OFF_WORDS, ON_WORDS } from '../generated/option-names.js';
import { readColor } from '../render/color.js';
import { foldName, nearestWord } from '../render/names.js';

/** Those that are no option of `render`. */
export const OWN_FLAGS: CommandOption[] = [
  { name: 'output', short: 'o', takes: 'path', help: 'The file to write, or - for standard output.' },
  { name: 'shareLink', takes: 'url', help: 'Takes the look from a link of the playground. Other flags override it.' },
  { name: 'help', short: 'h', help: 'Shows this text.' },
  { name: 'version', short: 'v', help: 'Shows the version.' },
];

const FLAGS = [...OWN_FLAGS, ...FILE_FLAGS, ...COMMAND_OPTIONS];

export const toFlag = (name: string) => '--' + name.replace(/[A-Z]/g, (capital) => '-' + capital.toLowerCase());

const suggestion = (near: string | undefined) => (near ? ` Did you mean ${near}?` : '');

function findFlag(typed: string): CommandOption | undefined {
  const isNamed = (name: string) => foldName(name) === foldName(typed);
  return FLAGS.find(({ name, short, aliases }) => short === typed || isNamed(name) || aliases?.some(isNamed));
}

function checkChoice({ name, choices, takes }: CommandOption, value: string): void {
  if (!choices || choices.includes(value.trim().toLowerCase())) return;
  // A palette may also be a colour.
  if (takes !== 'word' && (readColor(value) !== undefined || !nearestWord(value, choices))) return;
  const near = suggestion(nearestWord(value, choices));
  throw new Error(`${toFlag(name)} must be one of ${choices.join(', ')}; got ${JSON.stringify(value)}.${near}`);
}

/** The values by the names of their options. */
export function readFlags(args: string[]): Record<string, string | undefined> {
  const values: Record<string, string> = {};
  for (let index = 0; index < args.length; index++) {
    // One at a time, because only the flag tells whether the next argument is its value, which may be negative.
    const typed = (args[index] as string).replace(/^-(?=[a-z-]{3}|[a-z]=)(?!-)/i, '--');
    const [token] = parseArgs({ args: [typed], strict: false, tokens: true }).tokens;
    if (token?.kind === 'option-terminator') continue;
    if (token?.kind !== 'option') {
      throw new Error(
        `${JSON.stringify(typed)} follows no flag. Put text with spaces in quotes, and the file after --output.`,
      );
    }
    const negated = /^no-/.test(token.name) ? findFlag(token.name.slice(3)) : undefined;
    const flag = negated && !negated.takes ? negated : findFlag(token.name);
    if (!flag) {
      const near = nearestWord(
        token.name,
        FLAGS.map(({ name }) => name),
      );
      throw new Error(`unknown flag ${token.rawName}.${suggestion(near && toFlag(near)) || ' See --help.'}`);
    }
    const next = args[index + 1];
    const takesNext = flag.takes
      ? !/^--[a-z]/i.test(next ?? '--a')
      : [...ON_WORDS, ...OFF_WORDS].includes(next?.toLowerCase() ?? '');
    const value = token.value ?? (takesNext && flag !== negated ? args[++index] : undefined);
    if (value === undefined && flag.takes) throw new Error(`${toFlag(flag.name)} needs a value.`);
    values[flag.name] = value ?? String(flag !== negated);
    checkChoice(flag, value ?? '');
  }
  return values;
}
