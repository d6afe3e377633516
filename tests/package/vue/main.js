import { FireCanvas } from 'particlefire';
import 'particlefire/element.css';
import { createApp } from 'vue';
import App from './App.vue';

window.FireCanvas = FireCanvas;
createApp(App).mount('#root');
