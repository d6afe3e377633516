<script setup>
import { burnTransition } from 'particlefire/vue';
import { h, shallowRef } from 'vue';
import { OPTIONS, ends, store } from './store.js';

const state = shallowRef();
store.subscribe((next) => (state.value = next));
const views = { one: { render: () => h('h2', 'one') }, two: { render: () => h('h2', 'two') } };
</script>

<template>
  <TransitionGroup
    v-if="state.isMounted"
    tag="ul"
    v-bind="burnTransition(OPTIONS)"
    @after-leave="(row) => ends.push(row.textContent)"
  >
    <li v-for="name in state.items" :key="name">{{ name }}</li>
  </TransitionGroup>
  <Transition mode="out-in" v-bind="burnTransition(OPTIONS)">
    <KeepAlive><component :is="views[state.view]" /></KeepAlive>
  </Transition>
  <Transition v-bind="burnTransition(OPTIONS)"><h3 v-show="state.isShown">shown</h3></Transition>
</template>
