<script setup lang="ts">
import 'particlefire/element';
</script>

<template>
  <fire-canvas effect="flame" class="a" :mouse="false" wind="0.5" transparent @fireout="$event.detail.fire.relight()" />
  <!-- @vue-expect-error There is no such effect. -->
  <fire-canvas effect="flmae" />
</template>
