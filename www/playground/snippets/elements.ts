// The code for a fire that is on an element of the page: attached, burning it, revealing it or bursting at it.

import type { Sample } from '../samples.js';
import {
  type Entries,
  SCRIPT,
  type Setting,
  type Snippets,
  attributes,
  css,
  importOf,
  indent,
  markupText,
  object,
  onlyArgument,
  pageForms,
  props,
  reactFile,
  secondArgument,
  svelteFile,
  vueFile,
} from './writing.js';

/** At the very top of a page, an element would get only small flames. */
const SPACE_FOR_FLAMES = '140px min(60px, 6vw) 16px';

/** Writes the sample in its space. `handle` is the attributes by which the code finds it, and `wrap` goes around it. */
type Writer = (handle: string, wrap?: (element: string) => string) => string;

export interface Markup {
  html: Writer;
  jsx: Writer;
}

export function markupOf(
  { tag, text, style, wall }: Sample,
  words: string | undefined,
  ground: Setting['ground'],
): Markup {
  const writer =
    (styled: (style: Entries) => string, className: string): Writer =>
    (handle, wrap = (element) => element) => {
      const open = (tag: string, handle: string, style: object) =>
        `<${[tag, handle, styled(Object.entries(style))].filter(Boolean).join(' ')}>`;
      const sample = (handle: string) => `${open(tag, handle, style)}${markupText(words ?? text)}</${tag}>`;
      const papers = wall && Array.from({ length: wall.count }, () => sample(`${className}="paper"`)).join('\n');
      const element = papers ? `${open('div', handle, wall.style)}\n  ${indent(papers)}\n</div>` : sample(handle);
      return `${open('div', '', { padding: SPACE_FOR_FLAMES, ...ground })}\n  ${indent(wrap(element))}\n</div>`;
    };
  return {
    html: writer((style) => `style="${css(style)}"`, 'class'),
    jsx: writer((style) => `style={${object(style)}}`, 'className'),
  };
}

const inside = (open: string, close: string) => (element: string) => `${open}\n  ${indent(element)}\n${close}`;

function attributeForm({ html }: Markup, attribute: string, options: Entries): Pick<Snippets, 'Element or attributes'> {
  return { 'Element or attributes': `${html(attribute + attributes(options, 'data-fire-'))}\n${SCRIPT}` };
}

function clickForms({ html }: Markup, call: string): Pick<Snippets, 'Script tag' | 'Module'> {
  return pageForms(
    html('id="fire"'),
    `document.getElementById("fire").addEventListener("click", (event) => {\n  FireCanvas.${call};\n});`,
  );
}

/** Vue's templates have their expressions in double quotes. */
function transitionScript(options: Entries): string[] {
  return [
    importOf('burnTransition', 'particlefire/vue'),
    '',
    `const transition = burnTransition(${onlyArgument(options)});`,
  ];
}

const svelteParameters = (options: Entries) => (options.length ? `={${object(options)}}` : '');

/** An attribute has a default of its own for this option, so the call's is spelt out. */
function withDefault(options: Entries, name: string, value: string): Entries {
  return options.some(([given]) => given === name) ? options : [[name, value], ...options];
}

export function attachForms(options: Entries, markup: Markup, effect: string): Snippets {
  const [call, importClass] = [
    (element: string) => `FireCanvas.attach(${element}${secondArgument(options)})`,
    importOf('FireCanvas', 'particlefire'),
  ];
  return {
    ...pageForms(markup.html('id="fire"'), `${call('"fire"')};`),
    ...attributeForm(markup, 'data-fire', withDefault(options, 'effect', effect)),
    React: reactFile(
      [importOf('useRef', 'react'), importOf('useFire', 'particlefire/react')],
      ['const element = useRef(null);', `useFire(element${secondArgument(options)});`],
      markup.jsx('ref={element}'),
    ),
    Vue: vueFile(
      [
        importClass,
        importOf('onMounted, ref', 'vue'),
        '',
        'const element = ref();',
        `onMounted(() => ${call('element.value')});`,
      ],
      markup.html('ref="element"'),
    ),
    Svelte: svelteFile(
      [
        importClass,
        '',
        `function alight(element) {\n  const fire = ${call('element')};\n  return () => fire.destroy();\n}`,
      ],
      markup.html('{@attach alight}'),
    ),
  };
}

export function burnForms(options: Entries, markup: Markup, from: string): Snippets {
  return {
    ...clickForms(markup, `burn(event.currentTarget${secondArgument(options)})`),
    ...attributeForm(markup, 'data-fire-burn', withDefault(options, 'from', from)),
    React: reactFile(
      [importOf('useState', 'react'), importOf('BurnPresence', 'particlefire/react')],
      ['const [isShown, setShown] = useState(true);'],
      markup.jsx('onClick={() => setShown(false)}', (element) =>
        inside(`<BurnPresence${props(options)}>`, '</BurnPresence>')(`{isShown && ${element}}`),
      ),
    ),
    Vue: vueFile(
      [importOf('ref', 'vue'), ...transitionScript(options), 'const isShown = ref(true);'],
      markup.html(
        'v-if="isShown" @click="isShown = false"',
        inside('<Transition v-bind="transition">', '</Transition>'),
      ),
    ),
    Svelte: svelteFile(
      [importOf('burn', 'particlefire/svelte'), '', 'let isShown = $state(true);'],
      markup.html(
        `transition:burn${svelteParameters(options)} onclick={() => (isShown = false)}`,
        inside('{#if isShown}', '{/if}'),
      ),
    ),
  };
}

export function revealForms(options: Entries, markup: Markup): Snippets {
  return {
    ...pageForms(markup.html('id="fire"'), `FireCanvas.reveal("fire"${secondArgument(options)});`),
    ...attributeForm(markup, 'data-fire-reveal', options),
    React: reactFile(
      [importOf('BurnPresence', 'particlefire/react')],
      [],
      markup.jsx('', inside(`<BurnPresence appear${props(options)}>`, '</BurnPresence>')),
    ),
    Vue: vueFile(
      transitionScript(options),
      markup.html('', inside('<Transition appear v-bind="transition">', '</Transition>')),
    ),
    Svelte: svelteFile(
      [importOf('burn', 'particlefire/svelte')],
      markup.html(`in:burn|global${svelteParameters(options)}`),
    ),
  };
}

function listenerForms(markup: Markup, action: string, call: string): Omit<Snippets, 'Element or attributes'> {
  const [imports, listener] = [[importOf(action, 'particlefire/actions')], `const onClick = (event) => ${call};`];
  return {
    ...clickForms(markup, call),
    React: reactFile(imports, [listener], markup.jsx('onClick={onClick}')),
    Vue: vueFile([...imports, '', listener], markup.html('@click="onClick"')),
    Svelte: svelteFile([...imports, '', listener], markup.html('onclick={onClick}')),
  };
}

export function burstForms(options: Entries, markup: Markup): Snippets {
  return {
    ...listenerForms(markup, 'burst', `burst(event.currentTarget${secondArgument(options)})`),
    ...attributeForm(markup, 'data-fire-burst', options),
  };
}

/** The fire starts at the click, unless the look says where. */
export function spreadForms(options: Entries, markup: Markup): Snippets {
  const all = object(withDefault(options, 'from', 'event')).replace('from: "event"', 'from: event');
  return {
    ...listenerForms(markup, 'burn', `burn(event.currentTarget.children, ${all})`),
    ...attributeForm(markup, 'data-fire-burn=".paper"', options),
    // Svelte warns of a listener on anything but the buttons themselves.
    Svelte: svelteFile(
      [
        importOf('burn', 'particlefire/actions'),
        '',
        `const onClick = (event) => burn(event.currentTarget.parentElement.children, ${all});`,
      ],
      markup.html('').replaceAll('<button class="paper"', '<button onclick={onClick}'),
    ),
  };
}
