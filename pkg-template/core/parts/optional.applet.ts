export const OPTIONAL_PARTS = [];
