import { AnimatedSprite, Application, Assets } from 'pixi.js';

async function play() {
  const app = new Application();
  await app.init({ width: 96, height: 160, preference: 'webgl' });
  document.body.append(app.canvas);
  const sheet = await Assets.load('torch.json');
  const torch = app.stage.addChild(new AnimatedSprite(sheet.animations.fire));
  torch.play();
  window.frameCount = torch.totalFrames;
}
play();
