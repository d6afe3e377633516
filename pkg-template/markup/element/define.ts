// <fire-canvas>. Its attributes are observed as a whole, so every spelling of every option is live.

import { setAttribute } from '../../dom/nodes.js';
import { isUnsetByVue } from '../../dom/vue-workarounds.js';
import type { FireCanvas } from '../../api/fire-canvas.js';
import { elementHost } from './host.js';
import { type MarkupFire, createMarkupFire } from '../markup-fire.js';
import { IGNORED_ATTRIBUTE, OPTION_NAMES } from '../../generated/option-names.js';
import type { FireOptions } from '../../generated/options.js';

/** The `<fire-canvas>` element. Every option is a live attribute and a property, and children show above the fire. */
export interface FireCanvasElement extends HTMLElement, FireOptions {
  /** The element's fire while it is in a document. */
  readonly fire: FireCanvas | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'fire-canvas': FireCanvasElement;
  }
}

type Values = Record<string, unknown>;

const textOf = (value: unknown) => (value == null ? null : `${value as string}`);

/** @internal */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('fire-canvas')) return;

  class FireElement extends HTMLElement implements FireCanvasElement {
    private readonly fireHost = elementHost(this);
    private readonly observer = new MutationObserver((records) => this.update(records));
    /** What was last given to each property, by its attribute's name. Text cannot hold an element or a number's type. */
    private readonly givenValues = Object.create(null) as Values;
    private currentFire?: MarkupFire;

    static {
      for (const name of OPTION_NAMES) {
        const attribute = name.toLowerCase();
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get(this: FireElement) {
            return (this.fire?.resolved as Values | undefined)?.[name] ?? this.valueOfAttribute(attribute);
          },
          set(this: FireElement, value: unknown) {
            if (value === false && this.givenValues[attribute] === true && isUnsetByVue(this, name)) value = undefined;
            this.givenValues[attribute] = value;
            setAttribute(this, attribute, textOf(value));
          },
        });
      }
    }

    get fire(): FireCanvas | null {
      this.update(this.observer.takeRecords());
      return this.currentFire?.get() ?? null;
    }

    connectedCallback(): void {
      this.fireHost.restyle();
      this.adoptEarlyProperties();
      this.currentFire ??= createMarkupFire(this.fireHost, () => this.valuesOf(this.getAttributeNames()));
      this.observer.observe(this, { attributes: true });
    }

    disconnectedCallback(): void {
      // A move disconnects and connects at once.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.observer.disconnect();
        this.currentFire?.destroy();
        this.currentFire = undefined;
      });
    }

    /** A property that was set before the upgrade hides the class's own. */
    private adoptEarlyProperties(): void {
      for (const [name, value] of Object.entries(this)) {
        if (!OPTION_NAMES.includes(name)) continue;
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    private valueOfAttribute(name: string): unknown {
      const [text, given] = [this.getAttribute(name), this.givenValues[name]];
      return text !== null && text === textOf(given) ? given : text;
    }

    private valuesOf(attributes: string[]): Values {
      return Object.fromEntries(attributes.map((name) => [name, this.valueOfAttribute(name)]));
    }

    private update(records: MutationRecord[]): void {
      const names = records.map((record) => record.attributeName as string);
      if (names.includes('width') || names.includes('height')) this.fireHost.restyle();
      // Pages change attributes such as `class` often, so those are not passed to the simulation.
      const options = names.filter((name) => !IGNORED_ATTRIBUTE.test(name));
      if (options.length) this.currentFire?.set(this.valuesOf(options));
    }
  }

  customElements.define('fire-canvas', FireElement);
}
