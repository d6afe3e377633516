// The code for a look, in each of the ways in. It is all ASCII, so the page that takes it needs no charset.

import { type Look, toCssLength } from './look.js';
import { SAMPLES, type Sample } from './samples.js';

export const FORMS = ['Script tag', 'Element', 'Module', 'React', 'Vue'] as const;
export type Form = (typeof FORMS)[number];

const IMPORT = 'import { FireCanvas } from "particlefire";';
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
  const lines = markup && markup + '\n';
  return {
    'Script tag': `${lines}${SCRIPT}\n<script>\n  ${call}\n</script>`,
    Module: `${lines}<script type="module">\n  ${IMPORT}\n  ${call}\n</script>`,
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
    React: reactFile(
      ['import { Fire } from "particlefire/react";'],
      `return <Fire${options.map(prop).join('')} style={${object(style)}} />;`,
    ),
  };
}

function reactFile(imports: string[], body: string): string {
  return `${imports.join('\n')}\n\nexport default function MyFire() {\n  ${body}\n}`;
}

/** `<fire-canvas>` has no part in these, so its form is the script tag's. */
function callForms(markup: string, call: string) {
  const forms = pageForms(markup, call);
  const remark = '<!-- <fire-canvas> is a box of its own. Fire elsewhere in the page takes a call. -->';
  return { ...forms, Element: `${remark}\n${forms['Script tag']}` };
}

/** The sample in its room, as HTML, for Vue and as JSX. Each takes the attribute by which the code finds it. */
function sampleMarkup({ tag, text, style }: Sample, words: string | undefined, ground: Setting['ground']) {
  const [room, own] = [Object.entries({ padding: ROOM_FOR_FLAMES, ...ground }), Object.entries(style)];
  const write = (styled: (style: Entries) => string, indent: string) => (handle: string) =>
    [
      `<div ${styled(room)}>`,
      `  <${tag} ${handle} ${styled(own)}>${markupText(words ?? text)}</${tag}>`,
      '</div>',
    ].join('\n' + indent);
  const inHtml = (style: Entries) => `style="${css(style)}"`;
  const inJsx = write((style) => `style={${object(style)}}`, '    ');
  return {
    html: write(inHtml, '')('id="fire"'),
    vue: write(inHtml, '  '),
    jsx: (handle: string) => `return (\n    ${inJsx(handle)}\n  );`,
  };
}

type SampleMarkup = ReturnType<typeof sampleMarkup>;

/** For a method that is called as soon as its element is in the page. */
function startForms(method: 'attach' | 'reveal', options: Entries, markup: SampleMarkup): Record<Form, string> {
  const call = (element: string) => `FireCanvas.${method}(${element}${secondArgument(options)})`;
  const [imports, hook] =
    method === 'attach'
      ? [
          ['import { useRef } from "react";', 'import { useFire } from "particlefire/react";'],
          `useFire(element${secondArgument(options)});`,
        ]
      : [
          ['import { useLayoutEffect, useRef } from "react";', IMPORT],
          `useLayoutEffect(() => {\n    ${call('element.current')};\n  }, []);`,
        ];
  return {
    ...callForms(markup.html, `${call('"fire"')};`),
    React: reactFile(imports, `const element = useRef(null);\n  ${hook}\n  ${markup.jsx('ref={element}')}`),
    Vue: vueFile(
      `${IMPORT}\nimport { onMounted, ref } from "vue";\n\nconst element = ref();\nonMounted(() => ${call('element.value')});`,
      markup.vue('ref="element"'),
    ),
  };
}

function clickForms(method: 'burn' | 'burst', options: Entries, markup: SampleMarkup): Record<Form, string> {
  const listener = `const ${method} = (event) => FireCanvas.${method}(event.currentTarget${secondArgument(options)});`;
  return {
    ...callForms(markup.html, `${listener}\n  document.getElementById("fire").addEventListener("click", ${method});`),
    React: reactFile([IMPORT], `${listener}\n  ${markup.jsx(`onClick={${method}}`)}`),
    Vue: vueFile(`${IMPORT}\n\n${listener}`, markup.vue(`@click="${method}"`)),
  };
}

function trailForms(options: Entries): Record<Form, string> {
  const call = `FireCanvas.trail(${options.length ? object(options) : ''})`;
  return {
    ...callForms('', `${call};`),
    React: reactFile(
      ['import { useEffect } from "react";', IMPORT],
      `useEffect(() => {\n    const trail = ${call};\n    return () => trail.destroy();\n  }, []);\n  return null;`,
    ),
    Vue: vueFile(
      `${IMPORT}
import { onMounted, onUnmounted } from "vue";

let trail;
onMounted(() => (trail = ${call}));
onUnmounted(() => trail.destroy());`,
      '<slot />',
    ),
  };
}

export function snippets({ target, options, size, words }: Look, setting: Setting): Record<Form, string> {
  const { ground } = setting;
  const [entries, sample] = [Object.entries(options), SAMPLES[target]];
  if (target === 'trail') return trailForms(entries);
  if (sample) {
    const markup = sampleMarkup(sample, words, ground);
    if (target === 'burn' || target === 'burst') return clickForms(target, entries, markup);
    return startForms(target === 'reveal' ? target : 'attach', entries, markup);
  }
  const [width = '100%', height] = size?.map(toCssLength) ?? [];
  // A percentage of an empty page's height would be nothing.
  const style = Object.entries({ width, height: height?.replace('%', 'vh') ?? `${setting.height}px` });
  if (ground) style.push(['background', ground.background]);
  return canvasForms(entries, style);
}
