<script setup>
import { FireCanvas } from 'particlefire';
import 'particlefire/element';
import { onMounted, ref } from 'vue';

const heading = ref();
const isOver = ref(false);
const isOut = ref(false);
onMounted(() => FireCanvas.attach(heading.value));
</script>

<template>
  <h1 v-if="!isOver" ref="heading">Hot</h1>
  <fire-canvas
    effect="doom"
    :mouse="isOver"
    :intensity="isOver ? undefined : 0.9"
    :autoplay="isOver ? undefined : true"
    :lit="isOver ? false : undefined"
    @fireout="isOut = true"
    >Child</fire-canvas
  >
  <button @click="isOver = true">{{ isOut ? 'It is out' : 'Put it out' }}</button>
</template>
