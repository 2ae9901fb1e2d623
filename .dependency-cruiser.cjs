/** The folders of electron/, highest first. Imports point down. */
const LAYERS = [
  ['shell', 'channels'],
  ['assistant'],
  ['tasks', 'planning', 'books'],
  ['bank', 'models', 'store'],
  ['payment'],
];

const inFolders = (folders) => `^electron/(${folders.join('|')})/`;
/** Matches a package whether or not it is installed, as an optional one may not be. */
const npmPackage = (name) => `(^|/)node_modules/${name}/|^${name}$`;
const ELECTRON = [npmPackage('electron'), '^electron/(main|common|renderer|utility)$'];

const upward = LAYERS.slice(1).map((layer, index) => ({
  name: 'layers-point-down',
  comment: 'What a part needs from above is an interface that main.ts hands in.',
  from: { path: inFolders(layer) },
  to: { path: inFolders(LAYERS.slice(0, index + 1).flat()) },
}));

const sideways = LAYERS.filter((layer) => layer.length > 1).map((layer) => ({
  name: 'neighbours-share-only-types',
  comment: 'What a part needs from beside it is an interface that main.ts hands in.',
  from: { path: inFolders(layer) },
  to: { path: inFolders(layer), pathNot: '^electron/$1/', dependencyTypesNot: ['type-only'] },
}));

const rules = [
  ...upward,
  ...sideways,
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'nothing-imports-main', from: {}, to: { path: '^electron/main\\.ts$' } },
  {
    name: 'main-process-imports-only-shared',
    from: { path: '^electron/' },
    to: { path: '^(renderer|tests)/' },
  },
  {
    name: 'renderer-imports-only-shared',
    from: { path: '^renderer/' },
    to: { path: '^(electron|build|tests)/' },
  },
  {
    name: 'shared-imports-no-layer',
    from: { path: '^shared/' },
    to: { path: '^(electron|renderer|build|tests)/' },
  },
  {
    name: 'no-node-in-pages',
    comment: 'The renderer is sandboxed, and shared/ runs there too.',
    from: { path: '^(renderer|shared)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'practice-bank-is-just-a-website',
    from: { path: '^(electron|renderer|shared)/' },
    to: { path: '^bank-sandbox/' },
  },
  {
    name: 'practice-bank-knows-no-agent',
    from: { path: '^bank-sandbox/' },
    to: { path: '^(electron|renderer)/' },
  },
  {
    name: 'electron-stays-at-the-edge',
    comment: 'Everything else runs under plain Node.',
    from: { pathNot: '^electron/((main|packaged-entry)\\.ts$|shell/|bank/view/)' },
    to: { path: ELECTRON },
  },
  {
    name: 'kernel-speaks-no-language',
    comment: 'Not even by way of shared/. The words of pages are in bank/, which is above it.',
    from: { path: '^electron/payment/' },
    to: { path: '^shared/(language\\.ts|locales/|banks/billers\\.)', reachable: true },
  },
  {
    name: 'kernel-alone-holds-the-phase',
    from: { pathNot: '^electron/payment/' },
    to: { path: '^electron/payment/(advance|protocol|state)\\.ts$', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'only-the-shell-opens-a-kernel',
    comment: 'Whoever opens one chooses its dialog.',
    from: { pathNot: '^electron/shell/banks/open-bank\\.ts$' },
    to: { path: '^electron/payment/kernel\\.ts$', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'workflows-are-data',
    comment: 'A workflow may word things. It may not reach the page, the kernel, the store, the network or the disk.',
    from: { path: '^electron/tasks/workflows/' },
    to: {
      pathNot: [
        '^shared/',
        '^electron/tasks/(workflows/|(workflow|wording|answers/wording|errands/model/goal)\\.ts$)',
        '^electron/(payment/figures|bank/find/titles)\\.ts$',
      ],
      dependencyTypesNot: ['type-only'],
    },
  },
  {
    name: 'keytar-stays-in-one-file',
    comment: 'It is retired, and has to be easy to replace.',
    from: { pathNot: '^electron/store/encryption/keychain\\.ts$' },
    to: { path: npmPackage('keytar') },
  },
  {
    name: 'gemini-sdk-stays-in-one-file',
    comment: 'It is retired, and has to be easy to replace.',
    from: { pathNot: '^electron/models/gemini\\.ts$' },
    to: { path: npmPackage('@google/generative-ai') },
  },
  {
    name: 'imports-resolve',
    comment: 'No other rule can judge an import that leads nowhere.',
    from: {},
    to: { couldNotResolve: true, pathNot: npmPackage('keytar') },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
