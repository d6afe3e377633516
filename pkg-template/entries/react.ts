'use client';

// particlefire/react

export { Fire, type FireProps, type UseFireOptions, useFire } from '../frameworks/react-fire.js';
export { BurnPresence, type BurnPresenceProps } from '../frameworks/react-presence.js';
export { useBurn } from '../frameworks/react-burn.js';
export type { BurnControl, BurnControlOptions } from '../api/action-types.js';
