// <fire-canvas>. Its attributes are observed as a whole, so every spelling of every option is live.

import { read } from './core/engine.js';
import { type FireCanvas, INNER } from './fire-canvas.js';
import { lightMarkup, warnOfFailure } from './markup.js';
import { FILL, attributesOf, create } from './page/dom.js';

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

/** Size containment gives a default size that yields to any CSS, as a canvas's does. */
function hostStyle(element: Element): string {
  const sizes = ['width', 'height'].map((side) => {
    const [, length, unit] = /^\s*([\d.]+)(%?)/.exec(element.getAttribute(side) ?? '') ?? [];
    return length ? `${side}:${length}${unit || 'px'}` : '';
  });
  return (
    `@supports not (contain-intrinsic-size:0){:host{height:200px}}:host([hidden]){display:none}` +
    `:host{display:block;min-width:0;position:relative;isolation:isolate;contain:size;contain-intrinsic-size:300px 200px;${sizes.join(';')}}`
  );
}

/** @internal */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('fire-canvas')) return;

  class FireElement extends HTMLElement implements FireCanvasElement {
    private readonly root = this.attachShadow({ mode: 'open' });
    private readonly surface = create(this.root, 'canvas', FILL + 'z-index:-1;border-radius:inherit');
    private readonly observer = new MutationObserver((records) => this.update(records));
    private lit?: FireCanvas;

    constructor() {
      super();
      create(this.root, 'slot', '');
    }

    get fire(): FireCanvas | null {
      this.update(this.observer.takeRecords());
      return this.lit ?? null;
    }

    connectedCallback(): void {
      this.restyle();
      this.lit ??= lightMarkup(this.surface, attributesOf(this), { element: this });
      this.observer.observe(this, { attributes: true });
    }

    disconnectedCallback(): void {
      // A move disconnects and connects at once.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.observer.disconnect();
        this.lit?.destroy();
        this.lit = undefined;
      });
    }

    private restyle(): void {
      const view = this.ownerDocument.defaultView;
      if (view && this.root.adoptedStyleSheets) {
        // A constructed sheet passes a Content-Security-Policy that forbids <style>.
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(hostStyle(this));
        this.root.adoptedStyleSheets = [sheet];
      } else {
        (this.root.querySelector('style') ?? create(this.root, 'style', '')).textContent = hostStyle(this);
      }
    }

    private update(records: MutationRecord[]): void {
      const changed: Record<string, string | null> = {};
      for (const record of records) {
        const name = record.attributeName as string;
        changed[name] = this.getAttribute(name);
        if (name === 'width' || name === 'height') this.restyle();
      }
      const fire = this.lit?.[INNER]();
      if (records.length && fire) warnOfFailure(() => fire.set(read(changed, true)));
    }
  }

  customElements.define('fire-canvas', FireElement);
}
