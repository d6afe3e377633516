// The code for a look, in each of the four ways in.

import { type Look, SAMPLES } from './look.js';

export const FORMS = ['Script tag', 'Element', 'Module', 'React'] as const;
export type Form = (typeof FORMS)[number];

const SCRIPT = '<script src="particlefire.min.js"></script>';
/** At the very top of a page, an element would get only small flames. */
const ROOM_FOR_FLAMES = '140px 60px 16px';

type Entries = [name: string, value: unknown][];

/** Safe inside an inline script too. */
const literal = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');
const kebab = (name: string) => name.replace(/[A-Z]/g, (capital) => '-' + capital.toLowerCase());
const object = (entries: Entries) => `{ ${entries.map(([name, value]) => `${name}: ${literal(value)}`).join(', ')} }`;
const secondArgument = (options: Entries) => (options.length ? `, ${object(options)}` : '');
const css = (style: Entries) => style.map(([name, value]) => `${kebab(name)}: ${String(value)}`).join('; ');

function attribute([name, value]: Entries[number]): string {
  const text = Array.isArray(value) ? value.join(' ') : String(value);
  return value === true
    ? ` ${kebab(name)}`
    : ` ${kebab(name)}="${text.replace(/[&"<\n]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
}

function prop([name, value]: Entries[number]): string {
  if (value === true) return ` ${name}`;
  return typeof value === 'string' && /^[\w #./-]*$/.test(value)
    ? ` ${name}="${value}"`
    : ` ${name}={${literal(value)}}`;
}

function pageForms(markup: string, call: string): Pick<Record<Form, string>, 'Script tag' | 'Module'> {
  return {
    'Script tag': `${markup}\n${SCRIPT}\n<script>\n  ${call}\n</script>`,
    Module: `${markup}\n<script type="module">\n  import { FireCanvas } from "particlefire";\n  ${call}\n</script>`,
  };
}

function canvasForms(options: Entries, style: Entries): Record<Form, string> {
  return {
    ...pageForms(
      `<canvas id="fire" style="${css(style)}"></canvas>`,
      `new FireCanvas("fire"${secondArgument(options)});`,
    ),
    Element: `<fire-canvas${options.map(attribute).join('')} style="${css(style)}"></fire-canvas>\n${SCRIPT}`,
    React: `import { Fire } from "particlefire/react";

export default function MyFire() {
  return <Fire${options.map(prop).join('')} style={${object(style)}} />;
}`,
  };
}

function attachedForms(
  options: Entries,
  { tag, text, style: own }: (typeof SAMPLES)[keyof typeof SAMPLES],
): Record<Form, string> {
  const style = { ...own, margin: ROOM_FOR_FLAMES };
  const markup = `<${tag} id="fire" style="${css(Object.entries(style))}">${text}</${tag}>`;
  const forms = pageForms(markup, `FireCanvas.attach("fire"${secondArgument(options)});`);
  return {
    ...forms,
    Element: `<!-- <fire-canvas> is a box of its own. Your own elements are set alight by attach. -->\n${forms['Script tag']}`,
    React: `import { useRef } from "react";
import { useFire } from "particlefire/react";

export default function MyFire() {
  const element = useRef(null);
  useFire(element${secondArgument(options)});
  return <${tag} ref={element} style={${object(Object.entries(style))}}>${text}</${tag}>;
}`,
  };
}

/** `height` is the stage's, for a look that has no size of its own. */
export function snippets({ target, options, size }: Look, height: number): Record<Form, string> {
  if (target !== 'canvas') return attachedForms(Object.entries(options), SAMPLES[target]);
  const style = { width: size ? `${size[0]}px` : '100%', height: `${size?.[1] ?? height}px` };
  return canvasForms(Object.entries(options), Object.entries(style));
}
