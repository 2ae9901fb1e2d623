import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Whether the file, or a fixture that it imports, replaces a module. */
function mocks(file: string): boolean {
  const text = readFileSync(file, 'utf8');
  const imported = [...text.matchAll(/ from '(\.[^']+\.ts)';$/gm)].map(([, path = '']) => join(dirname(file), path));
  return text.includes('vi.mock(') || imported.some((path) => path.startsWith('tests') && mocks(path));
}

/** The unit tests that need modules of their own. The others share what is loaded, which is much of their time. */
export function mockingTests(): string[] {
  return globSync('tests/unit/**/*.test.ts')
    .filter(mocks)
    .map((file) => file.replaceAll('\\', '/'));
}
