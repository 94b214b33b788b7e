import { defineConfig, type OxlintOverride } from 'oxlint';

/** The folders of `electron/`, lowest first. Each imports code from the layers before its own, and types from its own. */
const LAYERS = [
  ['platform'],
  ['db'],
  ['household'],
  ['accounts', 'rules', 'catalogue'],
  ['browsing', 'loudness'],
  ['playlists', 'playback'],
  [
    'library',
    'podcasts',
    'recorder',
    'spotify',
    'charts',
    'insights',
    'discovery',
    'shelf',
    'voice',
    'safekeeping',
  ],
  ['shell'],
];

/** The folders of `renderer/`, lowest first. Each imports only from the layers before its own. */
const RENDERER_LAYERS = [
  ['core'],
  ['ui'],
  ['player'],
  ['features'],
  ['welcome', 'parent', 'kiosk', 'admin', 'rescue'],
  ['app'],
];

/**
 * The only files that import `node:fs`, as they touch nothing but the app's own paths. A path that the family picks
 * may never answer, and goes through `platform/drives/`.
 */
const ON_OWN_PATHS = [
  'platform/{browserHost,diskCache}.ts',
  'db/{backups,connection,copy,copy.worker,inspection,pickedCopies,replacement}.ts',
  'accounts/{computer.ts,credentialStore/*}',
  'library/{catchUp.ts,indexFile.ts,decoding/copies.ts,files/indexReader.ts,folders/dropping.ts,tunes/*}',
  'loudness/store.ts',
  'recorder/files.ts',
  'spotify/**',
  'podcasts/{feedFiles.ts,audio/copies.ts,audio/download.ts}',
  'charts/{imported,index,store}.ts',
  'safekeeping/{routine.ts,restore/*}',
  'shell/{loginItem.ts,resetPassword.ts,site.ts,updates/*}',
];

/** Only the workers of `startDriveWorker` run these, so they alone may wait for a drive. */
const IN_DRIVE_WORKERS = [
  'library/scan/{scan.worker,read.worker,scan,walk,misnamed,readAudioFile,tags}.ts',
  'library/{playlistFiles/read,watching/watch.worker}.ts',
  'library/covers/picture.worker.ts',
  'library/decoding/pcm.ts',
];

/** A drive worker that writes to the app's own paths. */
const COPYING_FROM_DRIVES = ['library/decoding/copy.worker.ts'];

interface Ban {
  regex: string;
  message: string;
  importNames?: string[];
  allowTypeImports?: boolean;
}

const folders = (names: string[]): string => `^((\\.\\./)+|#electron/)(${names.join('|')})(/|\\.ts$)`;
const noElectron: Ban = { regex: '^electron($|/|-log|-updater)', message: 'Only shell/ imports Electron.' };
const noMain: Ban = {
  regex: '^(node:|#electron/|#migrations/)|/electron/',
  message: 'This code runs without Node.',
};
const noRenderer: Ban = { regex: '^#renderer/|/renderer/', message: 'Share it through shared/.' };
const noTests: Ban = { regex: '^#tests/|/tests/', message: 'Test code never ships.' };

const FS = '^(node:)?fs(/promises)?$';
const noFs: Ban = {
  regex: `${FS}|^write-file-atomic$`,
  message:
    'A drive that the family picks may never answer: use askDrive. See ON_OWN_PATHS for the app’s own files.',
  allowTypeImports: true,
};
const noBareRename: Ban = {
  regex: FS,
  importNames: ['rename', 'renameSync'],
  message: 'An antivirus may hold the file: use renameFile.',
};
const noBlocking: Ban = {
  regex: '/drives/(blocking|operations)\\.ts$',
  message: 'It holds its thread for as long as a drive likes: use askDrive.',
  allowTypeImports: true,
};

function forbid(files: string, ...patterns: Ban[]): OxlintOverride {
  return {
    files: [files],
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, noTests] }] },
  };
}

const layerRules = LAYERS.flatMap((layer, level) =>
  layer.flatMap((folder) => {
    const above = [...LAYERS.slice(level + 1).flat(), 'services', 'main'];
    const beside = layer.filter((other) => other !== folder);
    const bans: Ban[] = [
      noRenderer,
      {
        regex: folders(above),
        message: 'Call upward through an interface or an event.',
        allowTypeImports: folder === 'shell',
      },
    ];
    if (beside.length > 0) {
      bans.push({ regex: folders(beside), message: 'Have services.ts pass it in.', allowTypeImports: true });
    }
    if (folder !== 'shell') bans.push(noElectron);
    // The last override that matches a file replaces the others.
    const except = (globs: string[], ...left: Ban[]): OxlintOverride[] =>
      globs
        .filter((glob) => glob.startsWith(`${folder}/`))
        .map((glob) => forbid(`electron/${glob}`, ...bans, ...left));
    return [
      forbid(`electron/${folder}/**`, ...bans, noFs, noBlocking),
      ...except(ON_OWN_PATHS, noBareRename, noBlocking),
      ...except(IN_DRIVE_WORKERS, noFs),
      ...except(['platform/drives/*', ...COPYING_FROM_DRIVES], noBareRename),
      ...except(['platform/antivirus.ts']),
    ];
  }),
);

const rendererRules = RENDERER_LAYERS.flatMap((layer, level) =>
  layer.map((folder) => {
    const barred = [...RENDERER_LAYERS.slice(level).flat(), 'main'].filter((other) => other !== folder);
    return forbid(`renderer/${folder}/**`, noElectron, noMain, {
      regex: `^((\\.\\./)+|#renderer/)(${barred.join('|')})(/|\\.tsx$)`,
      message: 'Move what is shared down to a lower layer.',
    });
  }),
);

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'react', 'jsx-a11y'],
  categories: { correctness: 'error' },
  ignorePatterns: ['out', 'release', 'test-results'],
  rules: {
    eqeqeq: 'error',
    'import/no-cycle': 'error',
    'jsx-a11y/no-autofocus': 'off',
    'jsx-a11y/prefer-tag-over-role': 'off',
    // The React Compiler, which this rule serves, is not used.
    'react/incompatible-library': 'off',
    'react/no-danger': 'error',
    'react/rules-of-hooks': 'error',
    'typescript/no-explicit-any': 'error',
  },
  overrides: [
    {
      files: ['electron/**', 'renderer/**', 'shared/**', 'migrations/**'],
      rules: {
        'typescript/explicit-module-boundary-types': 'error',
        'typescript/no-misused-promises': 'error',
        'typescript/no-non-null-assertion': 'error',
        // These four leave no way to forge a `Vetted` value, by a cast or through `any`.
        'typescript/no-unsafe-type-assertion': 'error',
        'typescript/no-unsafe-argument': 'error',
        'typescript/no-unsafe-assignment': 'error',
        'typescript/no-unsafe-return': 'error',
      },
    },
    forbid('shared/**', noElectron, noMain, noRenderer),
    forbid('renderer/**', noElectron, noMain),
    forbid('electron/services.ts', noElectron, noRenderer, noFs, noBlocking),
    ...layerRules,
    ...rendererRules,
  ],
});
