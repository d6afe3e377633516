// Reads the command's input, and writes its output so that a failure leaves no partial file.

import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';

function explained<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    throw new Error(`cannot ${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`, { cause });
  }
}

export function readInput(flag: string, path: string): Uint8Array {
  return explained(`read ${flag} ${JSON.stringify(path)}`, () => readFileSync(path));
}

/** Fails before the slow work, where the file could not be written after it. */
export function checkWritable(path: string): void {
  explained(`write ${JSON.stringify(path)}`, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
    accessSync(existing ? path : dirname(path), constants.W_OK);
  });
}

/** Each file is written beside its place, and they move there only when all are whole. */
export function writeFiles(files: [path: string, content: Uint8Array | string][]): void {
  const moves: [from: string, to: string][] = [];
  try {
    for (const [path, content] of files) {
      explained(`write ${JSON.stringify(path)}`, () => {
        const existing = existsSync(path) ? statSync(path) : undefined;
        // A pipe or a device must not be replaced.
        if (existing && !existing.isFile()) return writeFileSync(path, content);
        const target = existing ? realpathSync(path) : path;
        const temporary = join(dirname(target), `.particlefire-${process.pid}-${moves.length}.tmp`);
        moves.push([temporary, target]);
        writeFileSync(temporary, content, { flag: 'wx' });
        if (existing) chmodSync(temporary, existing.mode);
      });
    }
    for (const [from, to] of moves) explained(`write ${JSON.stringify(to)}`, () => renameSync(from, to));
  } finally {
    for (const [temporary] of moves) rmSync(temporary, { force: true });
  }
}
