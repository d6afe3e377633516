// What the tests of transitions ask about a page.

function defineHelpers() {
  const root = () => document.documentElement;
  Object.assign(window, {
    isInTransition: () => root().matches(':active-view-transition'),

    /** Whether the old page's picture has our edge, and live flames lie above it. */
    isBurningThrough() {
      const hasEdge = getComputedStyle(root(), '::view-transition-old(root)').clipPath.startsWith('polygon');
      return hasEdge && window.flamesAreOnTop();
    },

    flamesAreOnTop() {
      const name = document.querySelector('particlefire-layer')?.style.getPropertyValue('--particlefire-name');
      const group = name && getComputedStyle(root(), `::view-transition-group(${name})`);
      const canvas = deep('particlefire-layer')
        .flatMap((layer) => deep('canvas', layer.shadowRoot))
        .at(-1);
      // Chromium warns of a canvas that is read often, so this reads a copy.
      const copy = canvas && new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy?.drawImage(canvas, 0, 0);
      const isLit = copy?.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
      return !!group && group.width.endsWith('px') && group.zIndex > 1000 && isLit;
    },

    /** Waits for the last flames, and lists whatever is left. */
    async traces() {
      await until(() => !window.isInTransition() && !document.querySelector('particlefire-layer'));
      return [...document.getAnimations(), ...document.adoptedStyleSheets].map(String);
    },
  });
}

export const TRANSITION_HELPERS = `(${defineHelpers})()`;
