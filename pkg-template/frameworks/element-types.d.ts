// Types for <fire-canvas> in React's JSX and in the templates of Vue and Svelte. This is a declaration file because
// only there may a module be extended that is not installed.

/* eslint-disable @typescript-eslint/ban-ts-comment -- These imports fail, harmlessly, in apps of the other frameworks. */
// @ts-ignore
import type * as React from 'react';
// @ts-ignore
import type * as Svelte from 'svelte/elements';
// @ts-ignore
import type * as Vue from 'vue';
import type { FireCanvasElement } from '../markup/element/define.js';
import type { FireEventMap } from '../api/fire-canvas.js';
import type { FireOptions } from '../generated/options.js';

/** An attribute is text, so a number or a flag may be written as text too. */
type AsAttribute<Value> = Value extends number
  ? Value | `${number}`
  : Value extends boolean
    ? Value | `${Value}` | 'on' | 'off' | ''
    : Value;

export type FireCanvasAttributes = { [Name in keyof FireOptions]?: AsAttribute<FireOptions[Name]> } & {
  width?: number | string;
  height?: number | string;
};

type Listeners<Prefix extends string> = {
  [Type in keyof FireEventMap as `${Prefix}${Type}`]?: (event: FireEventMap[Type]) => void;
};

type VueListeners = {
  [Type in keyof FireEventMap as `on${Capitalize<Type>}`]?: (event: FireEventMap[Type]) => void;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'fire-canvas': React.DetailedHTMLProps<React.HTMLAttributes<FireCanvasElement>, FireCanvasElement> &
        FireCanvasAttributes &
        Listeners<'on'>;
    }
  }
}

declare module 'vue' {
  interface GlobalComponents {
    'fire-canvas': new () => FireCanvasElement & {
      $props: Vue.HTMLAttributes & Vue.PublicProps & FireCanvasAttributes & VueListeners;
    };
  }
}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'fire-canvas': Svelte.HTMLAttributes<FireCanvasElement> & FireCanvasAttributes & Listeners<'on'>;
  }
}
