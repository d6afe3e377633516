import { createSSRApp } from 'vue';
import List from './List.vue';

createSSRApp(List).mount('#root');
