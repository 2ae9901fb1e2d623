import { globSync, readFileSync } from 'node:fs';

/** The unit tests that replace a module, and so need modules of their own. The others share what is loaded, which is much of their time. */
export function mockingTests(): string[] {
  return globSync('tests/unit/**/*.test.ts')
    .filter((file) => readFileSync(file, 'utf8').includes('vi.mock('))
    .map((file) => file.replaceAll('\\', '/'));
}
