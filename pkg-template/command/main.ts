#!/usr/bin/env node
// The `particlefire` command.

import { constants } from 'node:os';
import { basename, extname } from 'node:path';
import { version } from '../../package.json';
import { render } from '../render/render.js';
import { FILE_OPTIONS, nearestWord } from '../render/settings.js';
import type { FileFormat } from '../render/types.js';
import { checkWritable, readInput, writeFiles } from './files.js';
import { readFlags, toFlag } from './flags.js';
import { HELP } from './help.js';
import { readShareLink } from './share-link.js';

const BAR_LENGTH = 30;
/** The formats that a file may hold. The first is its default. */
const EXTENSIONS: Partial<Record<string, FileFormat[]>> = {
  '.gif': ['gif'],
  '.webp': ['webp'],
  '.apng': ['apng'],
  '.png': ['png', 'apng', 'sheet'],
};

const { stdout, stderr } = process;

function chooseFormat(output: string, given: string | undefined): FileFormat {
  const [format, extension] = [given?.trim().toLowerCase() as FileFormat | undefined, extname(output).toLowerCase()];
  const formats = EXTENSIONS[extension];
  if (output === '-' && format === 'sheet') throw new Error('a sheet is two files, so --output must be a path.');
  if (output === '-') return format ?? 'gif';
  if (format && formats && !formats.includes(format))
    throw new Error(`--format ${format} does not fit a ${extension} file.`);
  if (format === 'sheet' && extension === '.json')
    throw new Error('--output names the PNG of a sheet. The .json is written beside it.');
  const chosen = format ?? formats?.[0];
  if (chosen) return chosen;
  const near = nearestWord(extension, Object.keys(EXTENSIONS));
  throw new Error(
    `--output must end in ${Object.keys(EXTENSIONS).join(', ')}, or else --format is needed.${near ? ` Did you mean ${near}?` : ''}`,
  );
}

async function readLook({ shareLink, ...flags }: Record<string, string | undefined>): Promise<Record<string, unknown>> {
  const look: Record<string, unknown> = { ...(shareLink !== undefined && readShareLink(shareLink, flags)), ...flags };
  for (const name of FILE_OPTIONS) {
    const path = flags[name];
    const bytes = path === undefined ? (look[name] as Uint8Array | undefined) : readInput(toFlag(name), path);
    const isWebp = bytes && new TextDecoder().decode(bytes.subarray(8, 12)) === 'WEBP';
    look[name] = isWebp ? await (await import('./webp-input.js')).webpToPng(toFlag(name), bytes) : bytes;
  }
  return look;
}

function drawProgress(fraction: number): void {
  const bar = '#'.repeat(Math.round(fraction * BAR_LENGTH)).padEnd(BAR_LENGTH, '.');
  stderr.write(`\r[${bar}] ${Math.round(100 * fraction)}%`);
}

function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(bytes < 10_000 ? 1 : 0)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

async function run(args: string[], signal: AbortSignal): Promise<void> {
  const { output, help, version: asksVersion, ...flags } = readFlags(args);
  if (help || !args.length) return console.log(HELP);
  if (asksVersion) return console.log(version);
  if (!output) throw new Error('--output is missing. Add, for example, --output fire.gif.');
  if (output === '-' && stdout.isTTY)
    throw new Error('--output - would write the picture to the terminal. Pipe it into a file or a program.');
  if (output !== '-') checkWritable(output);
  const format = chooseFormat(output, flags.format);
  const atlasPath = output.slice(0, output.length - extname(output).length) + '.json';
  if (format === 'sheet') checkWritable(atlasPath);

  const options = { ...(await readLook(flags)), format, signal, onProgress: stderr.isTTY ? drawProgress : undefined };
  const { data, atlas, width, height, frames } = await render(options).finally(
    () => stderr.isTTY && stderr.write('\r\x1b[K'),
  );
  const facts = `${formatSize(data.length)}, ${width}x${height}, ${frames} frame${frames > 1 ? 's' : ''}`;
  if (output === '-') {
    await new Promise((resolve, reject) =>
      stdout.on('error', reject).write(data, (error) => (error ? reject(error) : resolve(0))),
    );
    return console.error(`Wrote standard output (${facts})`);
  }
  if (atlas) atlas.meta.image = basename(output);
  writeFiles(
    atlas
      ? [
          [output, data],
          [atlasPath, JSON.stringify(atlas, null, 2) + '\n'],
        ]
      : [[output, data]],
  );
  console.log(`Wrote ${output} (${facts})${atlas ? ` and ${atlasPath}` : ''}`);
}

// With handlers, a signal cannot come between the writing of a file and its move into place.
const controller = new AbortController();
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(name, () => {
    process.exitCode = 128 + constants.signals[name];
    controller.abort(new Error('stopped. No file was written.'));
  });
}

run(process.argv.slice(2), controller.signal).catch((error: Error) => {
  const message = error.message
    .replace(/^particlefire: /, '')
    .replace(/^\w+(?= must be| has var)|maxBytes/, toFlag)
    .replace('the font option', '--font');
  console.error(`particlefire: ${message.replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode ??= 1;
});
