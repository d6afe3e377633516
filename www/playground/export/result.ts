// Shows an exported file playing, with the links that download it.

import type { Atlas, RenderResult } from 'particlefire/render';
import { byId, make } from '../../dom.js';

let urls: string[] = [];

function urlOf(file: Blob): string {
  urls.push(URL.createObjectURL(file));
  return urls.at(-1) as string;
}

function formatSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function playSheet(sheet: HTMLImageElement, { frames, meta }: Atlas): void {
  const places = Object.values(frames).map(({ frame }) => ({
    objectPosition: `${-frame.x}px ${-frame.y}px`,
    easing: 'step-end',
  }));
  sheet.style.objectFit = 'none';
  sheet.animate([...places, ...places.slice(0, 1)], {
    duration: (1000 * places.length) / meta.frameRate,
    iterations: Infinity,
  });
}

/** `extras` are more files to offer, by their names. */
export function showResult(
  { data, type, width, height, frames, atlas }: RenderResult,
  name: string,
  extras: Record<string, Blob>,
): void {
  urls.forEach((url) => URL.revokeObjectURL(url));
  urls = [];
  const src = urlOf(new Blob([data], { type }));
  const player = type.startsWith('video')
    ? make('video', { src, width, height, autoplay: true, loop: true, muted: true, playsInline: true, controls: true })
    : make('img', { src, width, height, alt: 'The exported fire' });
  if (atlas) playSheet(player as HTMLImageElement, atlas);
  byId('export-player').replaceChildren(player);
  const files = { ...(atlas && { 'fire.json': new Blob([JSON.stringify(atlas, null, 2)]) }), ...extras };
  byId('downloads').replaceChildren(
    make('a', { className: 'button primary', href: src, download: name }, `Download ${name}`),
    ...Object.entries(files).map(([download, file]) =>
      make('a', { className: 'button', href: urlOf(file), download }, `Download ${download}`),
    ),
  );
  byId('export-status').textContent =
    `${name}: ${formatSize(data.length)}, ${width}×${height}, ${frames} frame${frames > 1 ? 's' : ''}.`;
  byId('export-result').hidden = false;
}
