// The folders of pkg-template, from the top down. Imports, those of types too, only go down this list.
const LAYERS = [
  'entries',
  'command',
  'frameworks',
  'markup',
  'api',
  'render',
  'actions',
  'attach',
  'core',
  'dom',
  'generated',
];

const inFolders = (folders) => `^pkg-template/(${folders.join('|')})/`;

export default {
  forbidden: [
    { name: 'no-cycles', from: {}, to: { circular: true } },
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `${layer}-imports-only-downward`,
      from: { path: inFolders([layer]) },
      to: { path: inFolders(LAYERS.slice(0, index + 1)) },
    })),
    {
      name: 'files-stay-out-of-pages',
      from: { path: '^pkg-template/', pathNot: [inFolders(['render', 'command']), 'entries/render.ts'] },
      to: { path: inFolders(['render', 'command']) },
    },
    {
      name: 'every-file-is-in-a-layer',
      from: { path: '^pkg-template/', pathNot: inFolders(LAYERS) },
      to: {},
    },
    {
      name: 'wasm-calls-go-through-the-guard',
      from: { pathNot: '^pkg-template/core/wasm/' },
      to: { path: '^particlefire:glue|^build/' },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: { tsPreCompilationDeps: true, doNotFollow: 'node_modules', exclude: '^www/dist/' },
};
