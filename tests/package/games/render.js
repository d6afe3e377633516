import { render } from 'particlefire/render';

window.rendered = render({ text: 'Hi', width: 60, height: 40, frames: 2, format: 'webp' });
