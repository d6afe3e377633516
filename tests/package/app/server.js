import { FireCanvas } from 'particlefire';
import 'particlefire/element';
import { Fire } from 'particlefire/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

console.log(FireCanvas.instances.length, renderToString(createElement(Fire, { effect: 'flame', id: 'a' })));
