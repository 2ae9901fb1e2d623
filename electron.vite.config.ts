import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { fittedPlugin } from './build/bundling/fitted-plugin.ts';
import { pageScriptPlugin } from './build/bundling/page-script-plugin.ts';

// What Electron 41 has, the oldest runtime that set-up hands out.
const NODE_TARGET = 'node24.14';
const CHROME_TARGET = 'chrome146';

// Bundled although they are `dependencies`: finding and reading their hundreds of files would delay the window.
const NEEDED_AT_START = [
  '@google/generative-ai',
  '@hono/node-server',
  'chardet',
  'd3-random',
  'fast-png',
  'hono',
  'papaparse',
  'pino',
  'zod',
];

export default defineConfig({
  main: {
    plugins: [pageScriptPlugin(), fittedPlugin()],
    build: {
      target: NODE_TARGET,
      // `dependencies` stay outside the bundle by default; an optional one has to be named.
      externalizeDeps: { include: ['keytar'], exclude: NEEDED_AT_START },
      rolldownOptions: {
        input: {
          index: 'electron/main.ts',
          bank: 'bank-sandbox/server/main.ts',
          'file-job': 'electron/store/file-job-process.ts',
          reader: 'electron/books/importing/reader-process.ts',
          speech: 'electron/channels/speech/engine-process.ts',
        },
        // Chunks sit beside the entries, so that import.meta.dirname is out/main whichever one a module lands in.
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      target: NODE_TARGET,
      // A sandboxed preload can require nothing but Electron, so it is one CommonJS file with all else inside.
      externalizeDeps: false,
      rolldownOptions: {
        input: { preload: 'electron/shell/windows/preload.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs', codeSplitting: false },
      },
    },
  },
  renderer: {
    root: 'renderer',
    base: './',
    plugins: [react()],
    build: {
      target: CHROME_TARGET,
      // The main process is not minified, so that its fault log names functions and lines.
      minify: true,
      // The content security policy refuses data: URIs.
      assetsInlineLimit: 0,
      // The pages load from disk, where a large chunk costs no download.
      chunkSizeWarningLimit: 4_000,
      rolldownOptions: {
        input: {
          index: 'renderer/index.html',
          approval: 'renderer/approval.html',
          report: 'renderer/report.html',
          receipt: 'renderer/receipt.html',
        },
      },
    },
  },
});
