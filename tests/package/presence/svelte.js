import { hydrate } from 'svelte';
import List from './List.svelte';

hydrate(List, { target: document.getElementById('root') });
