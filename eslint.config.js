import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { stepResultRule } from './build/testing/step-result-rule.js';

const RAW_IPC = 'Handle IPC through electron/shell/ipc/serve.ts, which checks the sender and the payload.';

export default defineConfig(
  globalIgnores(['out', 'dist', 'demo-output', 'test-results']),
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['tests/**'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Node keeps `import { type A }` as an import of the module, which would load it for nothing.
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    files: ['electron/tasks/**/*.ts'],
    plugins: { finpilot: { rules: { 'step-result': stepResultRule } } },
    rules: { 'finpilot/step-result': 'error' },
  },
  {
    files: ['tests/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
    // Vitest reads a fixture's dependencies from its first parameter, so one with none has to start with `{}`.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, ignoreUsingDeclarations: true }],
    },
  },
  {
    files: ['tests/{e2e,fixtures,chaos,bench}/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.property.name="electron"][property.name=/^(evaluate|browserWindow)/]',
          message: 'It can interrupt the app at any instruction. Use app.inMain or app.onWindow.',
        },
      ],
    },
  },
  {
    files: ['{renderer,bank-sandbox}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    // The warning is that React Compiler would skip the virtualiser's component, and the build does not use the compiler.
    files: ['renderer/money/transactions/transaction-grid.tsx'],
    rules: { 'react-hooks/incompatible-library': 'off' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['electron/shell/ipc/serve.ts', 'tests/**'],
    rules: {
      // By name, so that it holds for a named, namespace, default or dynamic import alike.
      'no-restricted-properties': [
        'error',
        { object: 'AbortSignal', property: 'any', message: 'It can lose an abort. Use anyOf from shared/abort.ts.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'Identifier[name="ipcMain"]', message: RAW_IPC },
        { selector: 'Literal[value="ipcMain"]', message: RAW_IPC },
      ],
    },
  },
);
