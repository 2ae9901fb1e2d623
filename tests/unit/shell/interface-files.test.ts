import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PAGE_URLS, serveInterfaceFile } from '../../../electron/shell/windows/interface-files.ts';

let root;
const get = (address) => serveInterfaceFile(join(root, 'renderer'), address);

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'finpilot-interface-'));
  await mkdir(join(root, 'renderer', 'assets'), { recursive: true });
  for (const file of ['outside.js', 'renderer/index.html', 'renderer/approval.html', 'renderer/assets/app-B_1.js']) {
    await writeFile(join(root, file), file);
  }
});
afterAll(() => rm(root, { recursive: true }));

test('a page comes with a policy that allows only its own files', async () => {
  const page = await get(PAGE_URLS.main);
  expect(await page.text()).toBe('renderer/index.html');
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  expect((await get('finpilot://main/assets/app-B_1.js')).headers.get('content-type')).toMatch(/javascript/);
});

test.each([
  'finpilot://main/approval.html',
  'finpilot://main/assets/missing.js',
  'finpilot://main/assets/../../outside.js',
  'finpilot://main/assets/..%2f..%2foutside.js',
  'finpilot://main/assets/..\\..\\outside.js',
])('%s is not served', async (address) => {
  expect((await get(address)).status).toBe(404);
});
