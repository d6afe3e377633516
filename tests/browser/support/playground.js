import { server } from './chromium.js';

export const HOME = `${server.origin}/index.html`;
export const MOVING = { viewport: { width: 1200, height: 800 } };
export const DESKTOP = { ...MOVING, reducedMotion: 'reduce' };

export const ACTIONS = ['Burn', 'Spread', 'Reveal', 'Burst', 'Trail'];

export const FORMS = ['Script tag', 'Element or attributes', 'Module', 'React', 'Vue', 'Svelte'];

export const previewed = (page) => page.evaluateHandle(() => FireCanvas.instances.at(-1));
export const optionsOf = async (page) => (await previewed(page)).evaluate((fire) => fire.options);
export const code = (page) => page.locator('#code').textContent();
export const linkTo = (look) =>
  `${HOME}#v=1&look=${encodeURIComponent(JSON.stringify({ target: 'canvas', ground: 'dark', ...look }))}`;
export const choose = (page, name) => page.locator('#gallery').getByRole('button', { name, exact: true }).click();

export async function type(page, name, value) {
  await page.locator(`#option-${name}`).fill(value);
  await page.keyboard.press('Tab');
}
