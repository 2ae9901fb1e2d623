import { defineConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { fittedPlugin } from '../bundling/fitted-plugin.ts';

/** Loaded ahead of everything else, since a module may use a newer built-in as it loads. */
const POLYFILLS = "if (Number.parseInt(process.versions.node) < 24) await import('./polyfills.js');";

/** The `finpilot` command as an installed copy runs it: plain JavaScript, with the development dependencies inside. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: 'out/command',
    target: 'node20.19',
    rolldownOptions: {
      external: ['electron'],
      input: {
        cli: 'electron/channels/cli.ts',
        start: 'build/bin/start.ts',
        demo: 'build/demo/main.ts',
        packaged: 'electron/packaged-entry.ts',
        polyfills: 'build/command/polyfills.ts',
      },
      // Chunks sit beside the entries, so that import.meta.dirname is out/command whichever one a module lands in.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
  plugins: [
    fittedPlugin(),
    {
      name: 'finpilot-bin',
      generateBundle(): void {
        const source = `#!/usr/bin/env node\n${POLYFILLS}\nawait import('./cli.js');\n`;
        this.emitFile({ type: 'asset', fileName: 'finpilot.js', source });
      },
    },
  ],
});
