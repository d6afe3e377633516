import { AnimatedSprite, Application, Assets } from 'pixi.js';

async function play() {
  const app = new Application();
  await app.init({ width: 96, height: 160, preference: 'webgl' });
  document.body.append(app.canvas);
  const sheet = await Assets.load('torch.json');
  const torch = app.stage.addChild(new AnimatedSprite(sheet.animations.fire));
  // The atlas's anchor is at the fire's base, so without it the torch would lie outside.
  torch.anchor.copyFrom(torch.texture.defaultAnchor);
  torch.position.set(48, 150);
  torch.play();
  window.frameCount = torch.totalFrames;
}
play();
