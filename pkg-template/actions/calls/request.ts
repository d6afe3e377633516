// Takes the options of a burn that are about the DOM, and leaves those of its look to the engine.

import { describe, typeName } from '../../dom/nodes.js';
import { type Point, readPoint } from '../../targets.js';
import type { Checking } from '../../warnings.js';

export interface BurnRequest {
  /** In the viewport. It takes the place of the `from` option. */
  point?: Point | null | undefined;
  signal?: AbortSignal | undefined;
  collapse: boolean;
  inert: boolean;
  keepBurnt: boolean;
  /** The milliseconds in which all must be over, for a framework that keeps the time itself. */
  timeLeft?: number | undefined;
  /** The other options, as they were given. */
  look: unknown;
}

const FLAGS = { collapse: false, inert: false, keepBurnt: true };

function readFlag(name: keyof typeof FLAGS, value: unknown): boolean {
  if (value == null) return FLAGS[name];
  const text = typeof value === 'object' ? 'an object' : `${value as string}`.trim();
  if (/^(|true|on|yes|1)$/i.test(text)) return true;
  if (/^(false|off|no|0)$/i.test(text)) return false;
  throw new TypeError(`particlefire: ${name} must be true or false; got ${describe(value)}.`);
}

function readSignal(value: unknown): AbortSignal | undefined {
  if (value == null || typeName(value) === 'AbortSignal') return (value as AbortSignal | null) ?? undefined;
  throw new TypeError(`particlefire: signal must be an AbortSignal; got ${describe(value)}.`);
}

/** Returns whether the option was one of the request's own. Names match as all others do, whatever their case. */
function take(request: BurnRequest, name: string, value: unknown): boolean {
  const plainName = name.replace(/[\s_-]/g, '').toLowerCase();
  if (plainName === 'from') return (request.point = readPoint(value)) !== undefined;
  if (plainName === 'signal') request.signal = readSignal(value);
  else if (plainName === 'keepburnt') request.keepBurnt = readFlag('keepBurnt', value);
  else if (plainName === 'collapse' || plainName === 'inert') request[plainName] = readFlag(plainName, value);
  else return false;
  return true;
}

/** @throws A `TypeError` that names the bad value. */
export function readRequest(options: unknown, checking: Checking): BurnRequest {
  const request: BurnRequest = { ...FLAGS, look: options };
  // The engine has the message for options that are no object.
  if (typeName(options) !== 'Object') return request;
  const others = Object.entries(options as object).filter(([name, value]) => {
    try {
      return !take(request, name, value);
    } catch (error) {
      if (checking === 'strict') throw error;
      if (checking === 'lenient') console.warn(`${(error as Error).message} Using the default.`);
      return false;
    }
  });
  request.look = Object.fromEntries(others);
  return request;
}
