export { default as DEFAULT_FONT } from '@expo-google-fonts/inter/800ExtraBold/Inter_800ExtraBold.ttf';
