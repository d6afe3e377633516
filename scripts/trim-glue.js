// wasm-bindgen's glue serves cases that cannot arise here. Each cut is checked, so an upgrade that changes
// the glue fails the build and not the page.

const CUTS = [
  // The asynchronous loader. Bundlers would go looking for the file that it names.
  [', __wbg_init as default', ''],
  // A faster way to pass long strings; ours are option names and values.
  [/, wasm\.__wbindgen_realloc/g, ''],
  [/if \(realloc === undefined\) \{([^]*?)\n {4}\}[^]*?\n\}/, '$1\n}'],
  [/if \(!\('encodeInto' in cachedTextEncoder\)\) \{[^]*?\n\}/, ''],
  // A Safari fault after decoding 2 GB of text.
  [/ {4}numBytesDecoded \+= [^]*?\n {4}\}/, ''],
  ['cachedTextDecoder.decode();', ''],
  // Other ways to call initSync, and `using`.
  [/(function initSync\(module\) \{)[^]*?( {4}const imports)/, '$1\n$2'],
  ['if (!(module instanceof WebAssembly.Module))', ''],
  [/if \(Symbol\.dispose\).*/, ''],
];

export function trimGlue(glue) {
  for (const [pattern, replacement] of CUTS) {
    const trimmed = glue.replace(pattern, replacement);
    if (trimmed === glue)
      throw new Error(`wasm-bindgen's glue no longer contains ${pattern}; review scripts/trim-glue.js.`);
    glue = trimmed;
  }
  return glue;
}
