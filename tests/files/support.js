// What the tests of files share. libvips decodes the results.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'node:test';
import sharp from 'sharp';
import { renderFrames } from '../../pkg/render/index.js';
import { root } from '../../scripts/shell.js';

export const COMMAND = `${root}/pkg/render/command.js`;
/** The progress bar, which only a terminal gets, tells that the work has begun. */
export const AS_TERMINAL = ['--import', 'data:text/javascript,process.stderr.isTTY = true'];

export const inputPath = (name) => `${root}/tests/files/inputs/${name}`;
export const input = (name) => readFileSync(inputPath(name));

/** The RGBA pixels of each frame, and what the decoder says of the file. */
export async function decode({ data, width, height }) {
  const file = sharp(data, { animated: true });
  const [info, pixels] = [await file.metadata(), await file.ensureAlpha().raw().toBuffer()];
  return { info, frames: split(pixels, 4 * width * height) };
}

export const split = (pixels, length) =>
  Array.from({ length: pixels.length / length }, (_, index) => pixels.subarray(index * length, (index + 1) * length));

/** The mean difference of two frames where they lie over a grey from 0 to 255. */
export function difference(left, right, grey = 0) {
  const over = (pixels, at) => grey + ((pixels[at] - grey) * pixels[at | 3]) / 255;
  const total = left.reduce((sum, _, at) => sum + (at % 4 < 3 && Math.abs(over(left, at) - over(right, at))), 0);
  return total / (0.75 * left.length);
}

export async function rawFrames(options) {
  const frames = [];
  for await (const { data } of renderFrames(options)) frames.push(data);
  return frames;
}

/** Smooth shades with some grain, as a photograph has. */
export function photo(width, height, hue = 0) {
  const pixels = Buffer.alloc(3 * width * height).map((_, at) => {
    const [x, y, channel] = [((at / 3) | 0) % width, (at / 3 / width) | 0, at % 3];
    return 120 + 90 * Math.sin((2 + channel) * (x / width) + 3 * (y / height) + 2 * channel + hue) + ((at * 7919) % 5);
  });
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

/** Gives each test an empty folder, in which `run` runs the command. */
export function useFolder() {
  const folder = {
    read: (name) => readFileSync(join(folder.path, name)),
    at: (name) => join(folder.path, name),
    run(args, options) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
        cwd: folder.path,
        ...options,
      });
      return { status, bytes: stdout, stdout: String(stdout), stderr: String(stderr) };
    },
  };
  beforeEach(() => void (folder.path = mkdtempSync(join(tmpdir(), 'particlefire-'))));
  afterEach(() => rmSync(folder.path, { recursive: true }));
  return folder;
}
