// The code for a look, in each of the ways in. It is all ASCII, so the page that takes it needs no charset.

import { type Look, SAMPLES, toCssLength } from './look.js';

export const FORMS = ['Script tag', 'Element', 'Module', 'React', 'Vue'] as const;
export type Form = (typeof FORMS)[number];

const SCRIPT = '<script src="particlefire.min.js"></script>';
/** At the very top of a page, an element would get only small flames. */
const ROOM_FOR_FLAMES = '140px 60px 16px';

type Entries = [name: string, value: unknown][];

/** What the code must take over from the preview. */
export interface Setting {
  /** For a look that has no size of its own. */
  height: number;
  /** The colours behind the fire, where an empty page would not give them. */
  ground?: { background: string; color: string };
}

/** Safe inside an inline script too. */
const literal = (value: unknown) =>
  JSON.stringify(value).replace(/<|[^ -~]/g, (unit) => '\\u' + unit.charCodeAt(0).toString(16).padStart(4, '0'));
/** Safe as text or as an attribute, in HTML, JSX and Vue. */
const markupText = (text: string) => text.replace(/[&"<>{}]|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);
const kebab = (name: string) => name.replace(/[A-Z]/g, (capital) => '-' + capital.toLowerCase());
const object = (entries: Entries) => `{ ${entries.map(([name, value]) => `${name}: ${literal(value)}`).join(', ')} }`;
const secondArgument = (options: Entries) => (options.length ? `, ${object(options)}` : '');
const css = (style: Entries) => style.map(([name, value]) => `${kebab(name)}: ${String(value)}`).join('; ');

function attribute([name, value]: Entries[number]): string {
  const text = Array.isArray(value) ? value.join(' ') : String(value);
  return value === true ? ` ${kebab(name)}` : ` ${kebab(name)}="${markupText(text)}"`;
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

function vueFile(script: string, template: string): string {
  return `<script setup>\n${script}\n</script>\n\n<template>\n  ${template}\n</template>`;
}

function canvasForms(options: Entries, style: Entries): Record<Form, string> {
  const element = `<fire-canvas${options.map(attribute).join('')} style="${css(style)}"></fire-canvas>`;
  return {
    ...pageForms(
      `<canvas id="fire" style="${css(style)}"></canvas>`,
      `new FireCanvas("fire"${secondArgument(options)});`,
    ),
    Element: `${element}\n${SCRIPT}`,
    Vue: vueFile('import "particlefire/element";', element),
    React: `import { Fire } from "particlefire/react";

export default function MyFire() {
  return <Fire${options.map(prop).join('')} style={${object(style)}} />;
}`,
  };
}

function attachedForms(
  options: Entries,
  sample: (typeof SAMPLES)[keyof typeof SAMPLES],
  words: string | undefined,
  ground: Setting['ground'],
): Record<Form, string> {
  const [tag, text, style] = [sample.tag, markupText(words ?? sample.text), Object.entries(sample.style)];
  const room = Object.entries({ padding: ROOM_FOR_FLAMES, ...ground });
  const markup = (handle: string) =>
    `<div style="${css(room)}">\n  <${tag} ${handle} style="${css(style)}">${text}</${tag}>\n</div>`;
  const forms = pageForms(markup('id="fire"'), `FireCanvas.attach("fire"${secondArgument(options)});`);
  return {
    ...forms,
    Element: `<!-- <fire-canvas> is a box of its own. Your own elements are set alight by attach. -->\n${forms['Script tag']}`,
    React: `import { useRef } from "react";
import { useFire } from "particlefire/react";

export default function MyFire() {
  const element = useRef(null);
  useFire(element${secondArgument(options)});
  return (
    <div style={${object(room)}}>
      <${tag} ref={element} style={${object(style)}}>${text}</${tag}>
    </div>
  );
}`,
    Vue: vueFile(
      `import { FireCanvas } from "particlefire";
import { onMounted, ref } from "vue";

const element = ref();
onMounted(() => FireCanvas.attach(element.value${secondArgument(options)}));`,
      markup('ref="element"').replaceAll('\n', '\n  '),
    ),
  };
}

export function snippets({ target, options, size, words }: Look, setting: Setting): Record<Form, string> {
  const { ground } = setting;
  if (target !== 'canvas') return attachedForms(Object.entries(options), SAMPLES[target], words, ground);
  const [width = '100%', height] = size?.map(toCssLength) ?? [];
  // A percentage of an empty page's height would be nothing.
  const style = Object.entries({ width, height: height?.replace('%', 'vh') ?? `${setting.height}px` });
  if (ground) style.push(['background', ground.background]);
  return canvasForms(Object.entries(options), style);
}
