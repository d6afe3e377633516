/** `stopped` means that the fire could not go on, and has been destroyed. */
export type FireErrorCode = 'image-missing' | 'image-unreadable' | 'canvas-unreadable' | 'stopped';
