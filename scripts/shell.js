import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command in the checkout and shows its output. On Windows, npm and its tools are batch files. */
export function run(command, args, options = {}) {
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
  return execFileSync(command, args, { cwd: root, stdio: 'inherit', shell, ...options });
}

/** What a command prints, or undefined if it is missing or fails. */
export function ask(command, args, options = {}) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: 'utf8', ...options });
  return status === 0 ? stdout.trim() : undefined;
}

export function say(message) {
  console.error(`\n== ${message}`);
}

export function fail(message) {
  console.error(`\nparticlefire: ${message}`);
  process.exit(1);
}
