import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** On Windows, npm and its tools are batch files, which need a shell, and a shell needs its arguments quoted. */
export function commandLine(command, args, platform = process.platform) {
  const shell = platform === 'win32' && /^np[mx]$/.test(command);
  return { args: shell ? args.map((arg) => `"${arg}"`) : args, shell };
}

/** Runs a command in the checkout and shows its output. */
export function run(command, givenArgs, options = {}) {
  const { args, shell } = commandLine(command, givenArgs);
  return execFileSync(command, args, { cwd: root, stdio: 'inherit', shell, ...options });
}

/** Runs a command beside other work, and resolves to whether it has succeeded. Its output is shown in one piece at its end. */
export function runBeside(command, givenArgs) {
  const { args, shell } = commandLine(command, givenArgs);
  const child = spawn(command, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'], shell });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (piece) => output.push(piece));
  return new Promise((resolve) => {
    child.on('close', (status) => {
      process.stdout.write(Buffer.concat(output));
      resolve(status === 0);
    });
  });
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
