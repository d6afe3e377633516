import vue from '@vitejs/plugin-vue';

// With no `isCustomElement`, Vue takes the imported class for the tag, which is the harder case.
export default { plugins: [vue()] };
