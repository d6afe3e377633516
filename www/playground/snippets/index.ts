// The code for a look, in each of the ways in.

import type { ResolvedOptions } from '../../../pkg-template/entries/index.js';
import { type Look, toCssLength } from '../look.js';
import { SAMPLES } from '../samples.js';
import { attachForms, burnForms, burstForms, markupOf, revealForms, spreadForms } from './elements.js';
import {
  type Entries,
  SCRIPT,
  type Setting,
  type Snippets,
  attributes,
  css,
  importOf,
  object,
  onlyArgument,
  pageForms,
  props,
  reactFile,
  secondArgument,
  svelteFile,
  vueFile,
} from './writing.js';

function canvasForms(options: Entries, style: Entries): Snippets {
  const element = `<fire-canvas${attributes(options)} style="${css(style)}"></fire-canvas>`;
  const importElement = ['import "particlefire/element";'];
  return {
    ...pageForms(
      `<canvas id="fire" style="${css(style)}"></canvas>`,
      `new FireCanvas("fire"${secondArgument(options)});`,
    ),
    'Element or attributes': `${element}\n${SCRIPT}`,
    React: reactFile(
      [importOf('Fire', 'particlefire/react')],
      [],
      `<Fire${props(options)} style={${object(style)}} />`,
    ),
    Vue: vueFile(importElement, element),
    Svelte: svelteFile(importElement, element),
  };
}

function trailForms(options: Entries): Snippets {
  const [call, importTrail] = [`trail(${onlyArgument(options)})`, importOf('trail', 'particlefire/actions')];
  const stop = 'started.then((fire) => fire?.destroy())';
  const effect = `() => {\n  const started = ${call};\n  return () => void ${stop};\n}`;
  return {
    ...pageForms('', `FireCanvas.${call};`),
    'Element or attributes': `<body data-fire-trail${attributes(options, 'data-fire-')}>\n${SCRIPT}`,
    React: reactFile([importOf('useEffect', 'react'), importTrail], [`useEffect(${effect}, []);`], 'null'),
    Vue: vueFile(
      [importTrail, importOf('onUnmounted', 'vue'), '', `const started = ${call};`, `onUnmounted(() => ${stop});`],
      '<slot />',
    ),
    Svelte: svelteFile([importTrail, '', `$effect(${effect});`], ''),
  };
}

export function snippets(
  { target, options, size, words }: Look,
  resolved: ResolvedOptions,
  setting: Setting,
): Snippets {
  const { ground } = setting;
  const [entries, sample] = [Object.entries(options), SAMPLES[target]];
  if (target === 'trail') return trailForms(entries);
  if (sample) {
    const markup = markupOf(sample, words, ground);
    if (target === 'burn') return burnForms(entries, markup, resolved.from);
    if (target === 'spread') return spreadForms(entries, markup);
    if (target === 'reveal') return revealForms(entries, markup);
    return target === 'burst' ? burstForms(entries, markup) : attachForms(entries, markup, resolved.effect);
  }
  const [width = '100%', height] = size?.map(toCssLength) ?? [];
  // A percentage of an empty page's height would be nothing.
  const style = Object.entries({ width, height: height?.replace('%', 'vh') ?? `${setting.height}px` });
  if (ground) style.push(['background', ground.background]);
  return canvasForms(entries, style);
}
