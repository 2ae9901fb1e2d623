import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const here = (path: string): string => join(import.meta.dirname, path);

export default defineConfig({
  root: here('modern'),
  plugins: [react()],
  build: {
    outDir: here('../out/bank'),
    emptyOutDir: true,
    license: { fileName: 'third-party-licences.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        modern: here('modern/index.html'),
        postback: here('postback/browser/main.ts'),
        tiles: here('tiles/browser/main.tsx'),
        rail: here('rail/browser/main.tsx'),
      },
      // No hashes: the server writes these names into its pages, and lets nothing be cached.
      output: {
        entryFileNames: 'assets/[name].js',
        chunkFileNames: 'assets/shared-[hash].js',
        assetFileNames: 'assets/[name][extname]',
      },
    },
  },
});
