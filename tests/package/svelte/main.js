import { FireCanvas } from 'particlefire';
import { mount } from 'svelte';
import App from './App.svelte';

window.FireCanvas = FireCanvas;
mount(App, { target: document.getElementById('root') });
