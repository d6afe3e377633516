// <fire-canvas>. Its attributes are observed as a whole, so every spelling of every option is live.

import { attributesOf } from './dom/nodes.js';
import type { FireCanvas } from './fire-canvas.js';
import { elementHost } from './hosts/element.js';
import { lightMarkup, setMarkup } from './markup.js';

/** The `<fire-canvas>` element. Every option is a live attribute, and children show above the fire. */
export interface FireCanvasElement extends HTMLElement {
  /** The element's fire while it is in a document. */
  readonly fire: FireCanvas | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'fire-canvas': FireCanvasElement;
  }
}

/** @internal */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('fire-canvas')) return;

  class FireElement extends HTMLElement implements FireCanvasElement {
    private readonly fireHost = elementHost(this);
    private readonly observer = new MutationObserver((records) => this.update(records));
    private litFire?: FireCanvas;

    get fire(): FireCanvas | null {
      this.update(this.observer.takeRecords());
      return this.litFire ?? null;
    }

    connectedCallback(): void {
      this.fireHost.restyle();
      this.litFire ??= lightMarkup(this.fireHost, attributesOf(this));
      this.observer.observe(this, { attributes: true });
    }

    disconnectedCallback(): void {
      // A move disconnects and connects at once.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.observer.disconnect();
        this.litFire?.destroy();
        this.litFire = undefined;
      });
    }

    private update(records: MutationRecord[]): void {
      const changed: Record<string, string | null> = {};
      for (const record of records) {
        const name = record.attributeName as string;
        changed[name] = this.getAttribute(name);
        if (name === 'width' || name === 'height') this.fireHost.restyle();
      }
      if (records.length && this.litFire) setMarkup(this.litFire, changed);
    }
  }

  customElements.define('fire-canvas', FireElement);
}
