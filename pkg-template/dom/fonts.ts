/** A font may arrive long after its text without changing that text's size, and WebKit sends no event when it does. */
export function countLoadedFonts(owner: Document): number {
  return [...owner.fonts].filter((face) => face.status === 'loaded').length;
}
