// What only a build with the `actions` feature has.

export type { CharPicture, Front as FrontCore, Turn } from 'particlefire:glue';
export { scheduleBurn } from 'particlefire:glue';
