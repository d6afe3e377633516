<script>
  import { burn } from 'particlefire/svelte';
  import { OPTIONS, ends, store } from './store.js';
</script>

{#if $store.isMounted}
  <ul>
    {#each $store.items as name (name)}
      <li transition:burn={OPTIONS} onoutroend={() => ends.push(name)}>{name}</li>
    {/each}
  </ul>
{/if}
{#if $store.isShown}<h3 out:burn={OPTIONS}>shown</h3>{/if}
