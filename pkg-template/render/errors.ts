// Errors that name options. The command and the playground have other names for those.

import { describe } from '../dom/nodes.js';

type Named = Error & { template?: string };

const NAME = /\{(\w+)\}/g;

/** The template has the names of options in braces. */
export function optionError(Kind: ErrorConstructor, template: string, cause?: unknown): Error {
  const error = new Kind(`particlefire: ${template.replace(NAME, '$1')}`, cause === undefined ? {} : { cause });
  return Object.defineProperty(error, 'template', { value: template });
}

export function refuse(Kind: ErrorConstructor, name: string, accepts: string, value: unknown): never {
  throw optionError(Kind, `{${name}} must be ${accepts}; got ${describe(value)}.`);
}

/** The message on one line, with other names for the options. One from the wasm starts with its option. */
export function describeError({ message, template }: Named, rename: (name: string) => string): string {
  const text = template ?? message.replace(/^particlefire: /, '').replace(/^\w+(?= must be| is for)/, '{$&}');
  return text.replace(NAME, (_, name: string) => rename(name)).replace(/\s*\n\s*/g, ' ');
}
