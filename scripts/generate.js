// Writes everything that comes from the Rust option table. With --check, it fails if any of it is stale.

import { readFileSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import * as prettier from 'prettier';
import { fail, root, run } from './shell.js';

const NOTICE = 'Generated from the Rust tables by `npm run generate`. Do not edit.';

const { table, fileTable, burnFlags, onWords, offWords, effects, callDefaults, ignored, ignoredPrefixes } = JSON.parse(
  run('cargo', ['run', '--quiet', '--example', 'describe'], { stdio: ['ignore', 'pipe', 'inherit'] }),
);
const calls = Object.keys(callDefaults);
const union = (words) => words.map((word) => `'${word}'`).join(' | ');

/** What may be passed in, and what is read back. */
function typesOf({ kind, choices }) {
  // `string & {}` keeps an editor's suggestions of the names.
  if (kind === 'palette') return [`${union(choices)} | (string & {}) | number`, `${union(choices)} | \`#\${string}\``];
  if (choices) return [union(choices), union(choices)];
  return {
    whole: ['number', 'number'],
    number: ['number', 'number'],
    scale: ["number | 'auto'", "number | 'auto'"],
    flag: ['boolean', 'boolean'],
    color: ['Color', 'string'],
    thresholds: ['readonly [number, number, number] | string', '[number, number, number]'],
    size: ['readonly [number, number] | string', '[number, number]'],
    text: ['string', 'string'],
    link: ['string', 'string'],
    image: ['ImageSource', 'ImageSource'],
  }[kind];
}

/** Options with no default in the table are either worked out from others or can be absent. */
const canBeAbsent = (row) =>
  row.default === null &&
  (['text', 'link', 'image', 'scale', 'size'].includes(row.kind) ||
    ['textColor', 'reach', 'size', 'duration', 'loop'].includes(row.name));
const effectsOf = (row) => (row.effects.length < Object.keys(effects).length ? row.effects.join(', ') : '');
const callsOf = (row) => (row.calls.length < calls.length ? row.calls.join(', ') : '');

function comment(row) {
  const notes = [
    row.range && `Takes ${row.accepts}.`,
    row.default && `Default: \`${row.default}\`.`,
    effectsOf(row) && `Effects: ${effectsOf(row)}.`,
    callsOf(row) && `Calls: ${callsOf(row)}.`,
  ];
  return `/** ${[row.description, ...notes].filter(Boolean).join(' ')} */`;
}

const types = `// ${NOTICE}

/** \`'#ff8800'\`, \`'#f80'\`, \`'FF8800'\`, \`'0xFF8800'\`, \`'255,136,0'\`, \`0xff8800\` or any opaque CSS colour. */
export type Color = string | number;

/** A URL, an \`<img>\` or \`<svg>\`, or its id. */
export type ImageSource = string | HTMLImageElement | SVGSVGElement;

/** What a fire can be given. \`null\` restores a default, and \`undefined\` is skipped. */
export interface FireOptions {
${table
  .flatMap((row) => [
    `${comment(row)}\n${row.name}?: ${typesOf(row)[0]} | null | undefined;`,
    ...row.aliases.map(
      (alias) => `/** Another name for \`${row.name}\`. */\n${alias}?: ${typesOf(row)[0]} | null | undefined;`,
    ),
  ])
  .join('\n')}
}

/** What a burn or a reveal does to its element. */
export interface BurnFlags {
${burnFlags.map((row) => `${comment(row)}\n${row.name}?: boolean | null | undefined;`).join('\n')}
}

/** Every value in force, with canonical names and colours as \`#rrggbb\`. */
export interface ResolvedOptions {
${table.map((row) => `/** See {@link FireOptions.${row.name}}. */\n${row.name}: ${typesOf(row)[1]}${canBeAbsent(row) ? ' | null' : ''};`).join('\n')}
}

/** Only what was set. */
export type GivenOptions = { [Name in keyof ResolvedOptions]?: NonNullable<ResolvedOptions[Name]> };
`;

/** With a hyphen after it, such a prefix starts no spelling of any option. */
const safePrefixes = ignoredPrefixes.filter(
  (prefix) => !table.some((row) => row.name.toLowerCase().startsWith(prefix)),
);
const names = `// ${NOTICE}

/** The call that made a fire. \`canvas\` stands for the constructor, the element and applets. */
export type CallName = ${union(calls)};

export const IMAGE_OPTION_NAMES: readonly string[] = ${JSON.stringify(table.filter((row) => row.kind === 'image').map((row) => row.name))};

/** The calls of the options that are not for all, by their names in lower case. */
export const CALLS_OF_OPTIONS: Partial<Record<string, readonly CallName[]>> = ${JSON.stringify(Object.fromEntries([...table, ...burnFlags].filter(callsOf).flatMap((row) => [row.name, ...row.aliases].map((name) => [name.toLowerCase(), row.calls]))))};

/** The options that say what a burn does to its element, with their defaults. */
export const BURN_FLAGS = ${JSON.stringify(Object.fromEntries(burnFlags.map((row) => [row.name, row.default === 'on'])))};

export const MAX_DURATION_MS = ${table.find((row) => row.name === 'duration').range[1]};

export const ON_WORDS: readonly string[] = ${JSON.stringify(onWords)};
export const OFF_WORDS: readonly string[] = ${JSON.stringify(offWords)};
export const FLAG_ACCEPTS = ${JSON.stringify(burnFlags[0].accepts)};

/** Attributes that are known to be no option. */
export const IGNORED_ATTRIBUTE = /^(${ignored.join('|')})$|^(${safePrefixes.join('|')})-/;

export const OPTION_NAMES: readonly string[] = ${JSON.stringify(table.flatMap((row) => [row.name, ...row.aliases]))};
`;

/** These have no effect on a file, or the command describes them itself. */
const NOT_FOR_COMMAND = [
  ...'lit blow scrollStep mouse autoplay reducedMotion image2 link targetWindow label'.split(' '),
  ...fileTable.map(({ name }) => name),
];
const isCommandFlag = (row) => row.calls.includes('canvas') && !NOT_FOR_COMMAND.includes(row.name);
const COMMAND_DEFAULTS = { effect: 'realistic', backdrop: 'dark' };
const COMMAND_HELP = {
  effect: 'What burns.',
  source: 'What burns where there is no text or fuel.',
  backdrop: 'What a transparent file will lie over.',
  scale: 'Pixels per cell.',
  text: 'Burns this text, in any script that this machine has a font for. \\n starts a new line.',
  cutout: 'Trims the clear margins of fuel, and removes a white background.',
};
const VALUE_NAMES = {
  ...{ choice: 'word', palette: 'name or color', whole: 'number', scale: 'number', thresholds: 'numbers' },
  ...{ bytes: 'size', picture: 'path', font: 'path or name', origin: 'place' },
};
const toCommandOption = ({ name, aliases, kind, choices, range, description, default: value }) => ({
  name,
  ...(aliases?.length && { aliases }),
  ...(kind !== 'flag' && { takes: VALUE_NAMES[kind] ?? kind }),
  ...(choices && { choices }),
  help: [
    COMMAND_HELP[name] ?? description.replace(/ [^.]*FireCanvas\.attach[^.]*\./, '').replaceAll('`', ''),
    range && range[1] < 1e9 && `From ${range.join(' to ')}.`,
    value && `Default: ${COMMAND_DEFAULTS[name] ?? value}.`,
  ]
    .filter(Boolean)
    .join(' '),
});
const commandOptions = `// ${NOTICE}

export interface CommandOption {
  name: string;
  aliases?: string[];
  short?: string;
  /** What its value is called in the help. A flag that is only on or off has none. */
  takes?: string;
  choices?: readonly string[];
  help: string;
}

/** The options of a fire that the command has flags for. */
export const COMMAND_OPTIONS: CommandOption[] = ${JSON.stringify(table.filter(isCommandFlag).map(toCommandOption))};

export const FILE_FLAGS: CommandOption[] = ${JSON.stringify(fileTable.map(toCommandOption))};
`;

/** `render` leaves these to the command. */
const VIDEO_FORMATS = ['webm', 'mov', 'mp4'];
const FILE_TYPES = {
  ...{ whole: 'number', number: 'number', flag: 'boolean', color: 'Color', bytes: 'number | string' },
  ...{ picture: 'FileBytes', font: 'FileBytes | string', origin: 'string' },
};
const fileTypeOf = ({ kind, choices }) =>
  FILE_TYPES[kind] ?? union(choices.filter((word) => !VIDEO_FORMATS.includes(word)));
const fileNote = ({ description, range, default: value }) =>
  [description, range && `From ${range.join(' to ')}.`, value && `Default: \`${value}\`.`].filter(Boolean).join(' ');
const toFileRow = ({ name, kind, choices, range, default: value }) => [
  name,
  { kind, ...(choices && { choices }), ...(range && { range }), ...(value && { default: value }) },
];
const fileOptions = `// ${NOTICE}

import type { Color } from './options.js';

/** The content of a file. Nothing is fetched, and no path is read. */
export type FileBytes = Uint8Array | ArrayBuffer | Blob;

export interface FileOptions {
${fileTable.map((row) => `/** ${fileNote(row)} */\n${row.name}?: ${fileTypeOf(row)} | undefined;`).join('\n')}
}

export const FILE_OPTIONS = ${JSON.stringify(Object.fromEntries(fileTable.map(toFileRow)))} as const;

export const VIDEO_FORMATS = ${JSON.stringify(VIDEO_FORMATS)} as const;
`;
const fileReference = [
  '| Option | Meaning |',
  '|---|---|',
  ...fileTable.map(
    (row) =>
      `| \`${row.name}\` | ${
        row.choices
          ?.map((word) => `\`${word}\``)
          .join(', ')
          .concat('. ') ?? ''
      }${fileNote(row)} |`,
  ),
].join('\n');

const cell = (text) => text.replace(/<(img|svg)>/g, '`$&`');
const reference = [
  '| Option | Takes | Default | Effects | Calls | Meaning |',
  '|---|---|---|---|---|---|',
  ...[...table, ...burnFlags].map((row) => {
    const name = [row.name, ...row.aliases].map((word) => `\`${word}\``).join(', ');
    const takes = { flag: 'a flag', color: 'a colour', text: 'text' }[row.kind] ?? cell(row.accepts);
    return `| ${name} | ${takes} | ${row.default ? `\`${row.default}\`` : ''} | ${effectsOf(row) || 'all'} | ${callsOf(row) || 'all'} | ${row.description} |`;
  }),
].join('\n');

const read = (path) =>
  existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n') : '';
const format = async (path, source) =>
  prettier.format(source, { ...(await prettier.resolveConfig(join(root, path))), filepath: path });

const withTable = (path, rows) =>
  read(path).replace(/<!-- Generated[^]*<!-- End/, () => `<!-- ${NOTICE} -->\n\n${rows}\n\n<!-- End`);

const files = {
  'pkg-template/generated/options.ts': await format('pkg-template/generated/options.ts', types),
  'pkg-template/generated/option-names.ts': await format('pkg-template/generated/option-names.ts', names),
  'pkg-template/generated/command-options.ts': await format(
    'pkg-template/generated/command-options.ts',
    commandOptions,
  ),
  'www/option-table.json': await format('www/option-table.json', JSON.stringify(table)),
  'www/effects.json': await format('www/effects.json', JSON.stringify(effects)),
  'www/call-defaults.json': await format('www/call-defaults.json', JSON.stringify(callDefaults)),
  'pkg-template/generated/file-options.ts': await format('pkg-template/generated/file-options.ts', fileOptions),
  'docs/options.md': withTable('docs/options.md', reference),
  'docs/files.md': withTable('docs/files.md', fileReference),
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(join(root, path), content);
  else if (read(path) !== content) fail(`${path} is stale. Run \`npm run generate\`.`);
}
