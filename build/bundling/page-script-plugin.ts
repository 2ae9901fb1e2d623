import { build, type Plugin } from 'vite';

const SUFFIX = '?page-script';
const EXPORTS = 'pageScript';

/**
 * Makes `import source from './x.ts?page-script'` a string: one expression, with the module's imports inside it, that
 * evaluates to the module's exports. It can be evaluated in a page, and leaves no global there.
 */
export function pageScriptPlugin(): Plugin {
  return {
    name: 'finpilot:page-script',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const result = await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        // A page has no `process`, and a library build leaves this lookup in place.
        define: { 'process.env.NODE_ENV': '"production"' },
        build: {
          write: false,
          minify: true,
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ['iife'], name: EXPORTS },
          rolldownOptions: { output: { exports: 'named' } },
        },
      });
      const bundle = [result].flat()[0];
      if (!bundle || !('output' in bundle)) return this.error(`Bundling ${id} gave no output.`);
      const [chunk] = bundle.output;
      for (const file of chunk.moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      return `export default ${JSON.stringify(`(() => {\n${chunk.code}\nreturn ${EXPORTS};\n})()`)};`;
    },
  };
}
