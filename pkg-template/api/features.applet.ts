export function requireFeatures(name: string): never {
  throw new Error(`particlefire: ${name} is not in this script. Load particlefire.min.js for it.`);
}
