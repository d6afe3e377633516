// Reads the command's input, and writes its output so that a failure loses nothing and leaves no partial file.

import {
  type Stats,
  accessSync,
  chmodSync,
  constants,
  createReadStream,
  fstatSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  openSync,
  closeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';

export const STANDARD_OUTPUT = '-';

/** The bytes, or the work that writes them to a path. */
export type Content = Uint8Array | string | ((path: string) => Promise<void>);

function explain(what: string, cause: unknown): Error {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new Error(`cannot ${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`, { cause });
}

function explained<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    throw explain(what, cause);
  }
}

const writing = (path: string) => `write ${path === STANDARD_OUTPUT ? 'standard output' : JSON.stringify(path)}`;
const statOf = (path: string) => explained(writing(path), () => statSync(path, { throwIfNoEntry: false }));
const isSameFile = (one: Stats | undefined, other: Stats | undefined) =>
  !!one?.ino && one.ino === other?.ino && one.dev === other.dev;

export function readInput(flag: string, path: string): Uint8Array {
  return explained(`read ${flag} ${JSON.stringify(path)}`, () => readFileSync(path));
}

/** It has other names too, such as /dev/stdout. */
export function isStandardOutput(path: string): boolean {
  return path === STANDARD_OUTPUT || isSameFile(statOf(path), fstatSync(1));
}

/** Fails before the slow work, where the file could not be written after it. `inputs` are paths by their flags. */
export function checkWritable(path: string, inputs: Record<string, string>): void {
  explained(writing(path), () => {
    const existing = statOf(path);
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
    const [flag] =
      Object.entries(inputs).find(([, input]) => existing?.isFile() && isSameFile(existing, statOf(input))) ?? [];
    if (flag) throw new Error(`it is the ${flag} file, which would be lost`);
    accessSync(existing ? path : dirname(path), constants.W_OK);
  });
}

/** Nobody has named the atlas's path, so only an atlas of ours may be replaced. */
export function checkAtlasPath(path: string): void {
  const existing = statOf(path);
  if (!existing || (existing.isFile() && /"app":\s*"particlefire"/.test(readFileSync(path, 'utf8')))) return;
  throw new Error(
    `the sheet's atlas would replace ${JSON.stringify(path)}, which is something else. Choose another --output.`,
  );
}

/** Node's own stream drops the rest of a write that a file has taken only in part. */
async function copyToStream(from: string, path: string, signal: AbortSignal): Promise<void> {
  const { stdout } = process;
  const descriptor = path === STANDARD_OUTPUT ? stdout.fd : openSync(path, 'w');
  const isPipe = path === STANDARD_OUTPUT && !fstatSync(descriptor).isFile();
  const send = (bytes: Buffer) =>
    new Promise((resolve, reject) => stdout.write(bytes, (error) => (error ? reject(error) : resolve(0))));
  stdout.on('error', () => undefined);
  for await (const bytes of createReadStream(from, { signal }) as AsyncIterable<Buffer>) {
    if (isPipe) await send(bytes);
    else writeFileSync(descriptor, bytes);
  }
  if (path !== STANDARD_OUTPUT) closeSync(descriptor);
}

/** Each file is written beside its place, and they move there only when all are whole. */
export async function writeFiles(files: [path: string, content: Content][], signal: AbortSignal): Promise<void> {
  const [leftovers, deliveries]: [string[], (() => unknown)[]] = [[], []];
  try {
    for (const [path, content] of files) {
      const existing = path === STANDARD_OUTPUT ? undefined : statOf(path);
      // A pipe or a device must not be replaced.
      const isStream = path === STANDARD_OUTPUT || (!!existing && !existing.isFile());
      const target = existing && !isStream ? realpathSync(path) : path;
      const folder = explained(writing(path), () =>
        mkdtempSync(join(isStream ? tmpdir() : dirname(target), '.particlefire-')),
      );
      leftovers.push(folder);
      const temporary = join(folder, 'file');
      if (typeof content === 'function') await content(temporary);
      else explained(writing(path), () => writeFileSync(temporary, content));
      if (existing && !isStream) chmodSync(temporary, existing.mode);
      deliveries.push(() =>
        isStream
          ? copyToStream(temporary, path, signal).catch((cause) => Promise.reject(explain(writing(path), cause)))
          : explained(writing(path), () => renameSync(temporary, target)),
      );
    }
    // A signal that has come meanwhile is heard only in a later turn.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    await Promise.all(deliveries.map((deliver) => deliver()));
  } finally {
    for (const folder of leftovers) rmSync(folder, { recursive: true, force: true });
  }
}
