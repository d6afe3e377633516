#!/usr/bin/env node
// The `particlefire` command.

import { constants } from 'node:os';
import { basename, extname } from 'node:path';
import { version } from '../../package.json';
import { encodeFile } from '../render/encode.js';
import { describeError } from '../render/errors.js';
import { nearestWord } from '../render/names.js';
import { Pacer } from '../render/pacer.js';
import { isVideo, openScene } from '../render/render.js';
import type { Scene } from '../render/scene.js';
import { type Settings, readSettings } from '../render/settings.js';
import { type Content, STANDARD_OUTPUT, checkAtlasPath, checkWritable, isStandardOutput, writeFiles } from './files.js';
import { readFlags, toFlag } from './flags.js';
import { HELP, OBS_SETTINGS } from './help.js';
import { inputPathsOf, readOptions } from './inputs.js';

const BAR_LENGTH = 30;
/** The formats that a file may hold. The first is its default. */
const EXTENSIONS: Partial<Record<string, Settings['format'][]>> = {
  '.gif': ['gif'],
  '.webp': ['webp'],
  '.apng': ['apng'],
  '.png': ['png', 'apng', 'sheet'],
  '.webm': ['webm'],
  '.mov': ['mov'],
  '.mp4': ['mp4'],
};

const { stdout, stderr } = process;
const controller = new AbortController();

function chooseFormat(output: string, isStream: boolean, given: string | undefined): string | undefined {
  const [format, extension] = [
    given?.trim().toLowerCase() as Settings['format'] | undefined,
    extname(output).toLowerCase(),
  ];
  const formats = EXTENSIONS[extension];
  if (isStream && format === 'sheet') throw new Error('a sheet is two files, so --output must be a path.');
  if (format && formats && !formats.includes(format))
    throw new Error(`--format ${format} does not fit a ${extension} file.`);
  if (format === 'sheet' && extension === '.json')
    throw new Error('--output names the PNG of a sheet. The .json is written beside it.');
  const chosen = format ?? formats?.[0];
  if (chosen || isStream) return chosen;
  const near = nearestWord(extension, Object.keys(EXTENSIONS));
  throw new Error(
    `--output must end in ${Object.keys(EXTENSIONS).join(', ')}, or else --format is needed.${near ? ` Did you mean ${near}?` : ''}`,
  );
}

function drawProgress(fraction: number): void {
  const bar = '#'.repeat(Math.round(fraction * BAR_LENGTH)).padEnd(BAR_LENGTH, '.');
  stderr.write(`\r[${bar}] ${Math.round(100 * fraction)}%`);
}

function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(bytes < 10_000 ? 1 : 0)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Until this is called, a signal ends the process at once. Nothing else could interrupt a slow SVG. */
function cleanUpOnSignals(): void {
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort(new Error('stopped. No file was written.'));
    });
  }
}

const atlasPathOf = (output: string) => output.slice(0, output.length - extname(output).length) + '.json';

/** Returns the file's bytes and its number of frames. */
async function writeScene(scene: Scene, settings: Settings, pacer: Pacer, output: string): Promise<[number, number]> {
  if (isVideo(settings.format)) {
    const { writeVideo } = await import('./video.js');
    let size = 0;
    const write = async (path: string) => void (size = await writeVideo(scene, settings, pacer, path));
    await writeFiles([[output, write]], controller.signal);
    return [size, settings.frames];
  }
  const { data, atlas, frames } = await encodeFile(scene, settings, pacer);
  const files: [string, Content][] = [[output, data]];
  if (atlas) {
    atlas.meta.image = basename(output);
    files.push([atlasPathOf(output), JSON.stringify(atlas, null, 2) + '\n']);
  }
  await writeFiles(files, controller.signal);
  return [data.length, frames];
}

async function run(args: string[]): Promise<void> {
  const { output, help, version: asksVersion, ...flags } = readFlags(args);
  if (help || !args.length) return console.log(HELP);
  if (asksVersion) return console.log(version);
  if (!output) throw new Error('--output is missing. Add, for example, --output fire.gif.');
  const isStream = isStandardOutput(output);
  if (isStream && stdout.isTTY)
    throw new Error(`--output ${output} would write the picture to the terminal. Pipe it into a file or a program.`);
  const inputs = Object.fromEntries(inputPathsOf(flags).map(([name, path]) => [toFlag(name), path]));
  if (output !== STANDARD_OUTPUT) checkWritable(output, inputs);
  const format = chooseFormat(output, isStream, flags.format);
  if (format === 'sheet') {
    checkWritable(atlasPathOf(output), inputs);
    checkAtlasPath(atlasPathOf(output));
  }

  const onProgress = stderr.isTTY ? drawProgress : undefined;
  const settings = readSettings({ ...(await readOptions(flags)), format, signal: controller.signal, onProgress });
  const pacer = new Pacer(settings);
  pacer.report(0);
  try {
    const scene = await openScene(settings, pacer);
    cleanUpOnSignals();
    const [size, frames] = await writeScene(scene, settings, pacer, isStream ? STANDARD_OUTPUT : output);
    const facts = `${formatSize(size)}, ${scene.width}x${scene.height}, ${frames} frame${frames > 1 ? 's' : ''}`;
    const atlas = format === 'sheet' ? ` and ${atlasPathOf(output)}` : '';
    const lines = [`Wrote ${isStream ? 'standard output' : output} (${facts})${atlas}`];
    if (settings.action === 'stinger') lines.push(OBS_SETTINGS);
    if (stderr.isTTY) stderr.write('\r\x1b[K');
    console[isStream ? 'error' : 'log'](lines.join('\n'));
  } catch (error) {
    if (stderr.isTTY) stderr.write('\r\x1b[K');
    throw controller.signal.aborted ? controller.signal.reason : error;
  }
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(`particlefire: ${describeError(error, toFlag)}`);
  process.exitCode ??= 1;
});
