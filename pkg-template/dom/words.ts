/** Matches the pieces that a line may break between: words, and single characters of Chinese and Japanese. */
export const WORDS = /[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+|\s+/g;
