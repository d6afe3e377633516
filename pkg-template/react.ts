'use client';

// particlefire/react. Its two halves are files of their own, so that an app with only `BurnPresence` carries no engine.

export { Fire, type FireProps, useFire } from './adapters/react-fire.js';
export { BurnPresence, type BurnPresenceProps } from './adapters/react-presence.js';
