// Writes values as code. It is all ASCII, so the page that takes it needs no charset.

export const FORMS = ['Script tag', 'Element or attributes', 'Module', 'React', 'Vue', 'Svelte'] as const;
export type Form = (typeof FORMS)[number];
export type Snippets = Record<Form, string>;

export type Entries = [name: string, value: unknown][];

/** What the code must take over from the preview. */
export interface Setting {
  /** For a look that has no size of its own. */
  height: number;
  /** The colours behind the fire, where an empty page would not give them. */
  ground?: { background: string; color: string };
}

export const SCRIPT = '<script src="particlefire.min.js"></script>';

export const importOf = (names: string, from: string) => `import { ${names} } from "${from}";`;

/** Safe inside an inline script too. */
const literal = (value: unknown) =>
  JSON.stringify(value).replace(/<|[^ -~]/g, (unit) => '\\u' + unit.charCodeAt(0).toString(16).padStart(4, '0'));
/** Safe as text or as an attribute, in HTML, JSX, Vue and Svelte. */
export const markupText = (text: string) => text.replace(/[&"<>{}]|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);
export const kebab = (name: string) => name.replace(/[A-Z]/g, (capital) => '-' + capital.toLowerCase());

export const object = (entries: Entries) =>
  `{ ${entries.map(([name, value]) => `${name}: ${literal(value)}`).join(', ')} }`;
export const onlyArgument = (options: Entries) => (options.length ? object(options) : '');
export const secondArgument = (options: Entries) => (options.length ? `, ${object(options)}` : '');
export const css = (style: Entries) => style.map(([name, value]) => `${kebab(name)}: ${String(value)}`).join('; ');

export function attributes(options: Entries, prefix = ''): string {
  const write = ([name, value]: Entries[number]) => {
    const text = Array.isArray(value) ? value.join(' ') : String(value);
    return ` ${prefix}${kebab(name)}${value === true ? '' : `="${markupText(text)}"`}`;
  };
  return options.map(write).join('');
}

export function props(options: Entries): string {
  const write = ([name, value]: Entries[number]) => {
    if (value === true) return ` ${name}`;
    const isPlain = typeof value === 'string' && /^[\w #./-]*$/.test(value);
    return isPlain ? ` ${name}="${value}"` : ` ${name}={${literal(value)}}`;
  };
  return options.map(write).join('');
}

/** Indents every line but the first. */
export const indent = (code: string) => code.replace(/\n(?=.)/g, '\n  ');

export function pageForms(markup: string, call: string): Pick<Snippets, 'Script tag' | 'Module'> {
  const lines = markup && markup + '\n';
  return {
    'Script tag': `${lines}${SCRIPT}\n<script>\n  ${indent(call)}\n</script>`,
    Module: `${lines}<script type="module">\n  ${importOf('FireCanvas', 'particlefire')}\n  ${indent(call)}\n</script>`,
  };
}

export function reactFile(imports: string[], statements: string[], jsx: string): string {
  const result = jsx.includes('\n') ? `(\n  ${indent(jsx)}\n)` : jsx;
  const body = [...statements, `return ${result};`].join('\n');
  return `${imports.join('\n')}\n\nexport default function MyFire() {\n  ${indent(body)}\n}`;
}

export function vueFile(script: string[], template: string): string {
  return `<script setup>\n${script.join('\n')}\n</script>\n\n<template>\n  ${indent(template)}\n</template>`;
}

export function svelteFile(script: string[], markup: string): string {
  return `<script>\n  ${indent(script.join('\n'))}\n</script>\n\n${markup}`.trim();
}
