import Phaser from 'phaser';

function preload() {
  this.load.atlas('torch', 'torch.png', 'torch.json');
}

function create() {
  const frames = this.anims.generateFrameNames('torch');
  this.anims.create({ key: 'fire', frames, frameRate: 32, repeat: -1 });
  this.add.sprite(48, 150, 'torch').play('fire');
  window.frameCount = frames.length;
}

new Phaser.Game({ width: 96, height: 160, banner: false, audio: { noAudio: true }, scene: { preload, create } });
