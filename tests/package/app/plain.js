import { FireCanvas } from 'particlefire';
import 'particlefire/element';

window.FireCanvas = FireCanvas;
document.body.append(document.createElement('fire-canvas'));
