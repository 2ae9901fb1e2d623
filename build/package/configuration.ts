import type { Configuration } from 'electron-builder';
import { APP_ID } from '../../shared/app/desktop.ts';
import type { Edition } from './edition.ts';
import { FUSES } from './fuses.ts';

export const LINUX_EXECUTABLE = 'finpilot-app';
const ICON = 'build/icons/sizes/1024.png';

/** What the packages bring that the app never loads: sources, other builds, and other systems' binaries. */
const LEFT_OUT = [
  '{electron,@electron,@electron-internal,@types,@napi-rs}/**',
  '**/*.{map,ts,mts,cts}',
  'better-sqlite3/{deps,src,build}/**',
  `better-sqlite3/prebuilds/!(${process.platform}-${process.arch}).node`,
  'keytar/{src,node_modules}/**',
  'keytar/build/!(Release){,/**}',
  'keytar/build/Release/!(keytar.node){,/**}',
  '{prebuild-install,node-addon-api}/**',
  'pdfjs-dist/{build,web,types,image_decoders,wasm,iccs,cmaps,standard_fonts}/**',
  'pdfjs-dist/legacy/{web,image_decoders}/**',
  'pdfjs-dist/legacy/build/*.{min,sandbox}.mjs',
  'playwright-core/{bin,lib/vite}/**',
];

/** For the system and processor that this runs on, since those are the native modules that npm has installed. */
export function configuration({ name, electronDist, electronVersion }: Edition, output: string): Configuration {
  return {
    appId: APP_ID,
    artifactName: `${name}-\${os}-\${arch}.\${ext}`,
    directories: { output, buildResources: 'build/package' },
    electronDist,
    electronVersion,
    electronFuses: { ...FUSES, resetAdHocDarwinSignature: true },
    extraMetadata: { main: 'out/command/packaged.js' },
    files: [
      'out/{bank,command,main,preload,renderer}/**',
      '!out/command/{finpilot,start,demo,polyfills}.js',
      ...LEFT_OUT.map((pattern) => `!**/node_modules/${pattern}`),
    ],
    // The speech library finds its shared libraries beside it, so they all have to be real files.
    asar: { smartUnpack: false },
    asarUnpack: ['**/*.node', '**/node_modules/sherpa-onnx-*/*.{so,dylib,dll}'],
    // All three native modules use Node-API, so the binaries that Node loads serve Electron too.
    npmRebuild: false,
    publish: null,
    linux: { target: 'dir', executableName: LINUX_EXECUTABLE },
    win: { target: 'nsis', icon: ICON },
    nsis: { oneClick: true, perMachine: false, deleteAppDataOnUninstall: false },
    mac: {
      target: ['dmg', 'zip'],
      icon: ICON,
      category: 'public.app-category.finance',
      hardenedRuntime: true,
      entitlements: 'build/package/entitlements.mac.plist',
      entitlementsInherit: 'build/package/entitlements.mac.plist',
      extendInfo: {
        NSMicrophoneUsageDescription:
          'FinPilot listens only while you dictate. Your speech becomes text on this Mac, and is never stored or sent.',
      },
    },
  };
}
