import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repositoryRoot } from '../../../build/paths.ts';
import { scratchFolder } from './scratch-folder.ts';

const TARGETS = [
  'electron/main.ts',
  'electron/shell/x.ts',
  'electron/assistant/x.ts',
  'electron/tasks/x.ts',
  'electron/store/x.ts',
  'electron/payment/advance.ts',
  'electron/payment/kernel.ts',
  'electron/bank/x.ts',
  'shared/language.ts',
  'renderer/x.ts',
  'shared/x.ts',
  'bank-sandbox/x.ts',
];

/** The importing file, its text, and the rule that it breaks, if any. */
const CASES = [
  ['electron/assistant/up.ts', "import '../shell/x.ts'", 'layers-point-down'],
  ['electron/tasks/up.ts', "import '../assistant/x.ts'", 'layers-point-down'],
  ['electron/store/up.ts', "import type { X } from '../tasks/x.ts'", 'layers-point-down'],
  ['electron/tasks/down.ts', "import '../store/x.ts'; import './x.ts'; import '../../shared/x.ts'"],
  ['electron/bank/beside.ts', "import '../store/x.ts'", 'neighbours-share-only-types'],
  ['electron/bank/beside-type.ts', "import type { X } from '../store/x.ts'"],
  ['electron/shell/entry.ts', "import '../main.ts'", 'nothing-imports-main'],
  ['electron/shell/page.ts', "import '../../renderer/x.ts'", 'main-process-imports-only-shared'],
  ['shared/loop.ts', "import './loop.ts'", 'no-cycles'],
  ['shared/up.ts', "import '../electron/store/x.ts'", 'shared-imports-no-layer'],
  ['renderer/main.ts', "import '../electron/store/x.ts'", 'renderer-imports-only-shared'],
  ['renderer/node.ts', "import 'node:fs'", 'no-node-in-pages'],
  ['electron/shell/bank.ts', "import '../../bank-sandbox/x.ts'", 'practice-bank-is-just-a-website'],
  ['bank-sandbox/agent.ts', "import '../renderer/x.ts'", 'practice-bank-knows-no-agent'],
  ['electron/bank/edge.ts', "import 'electron'", 'electron-stays-at-the-edge'],
  ['electron/bank/view/edge.ts', "import 'electron'"],
  ['electron/payment/words.ts', "import type { X } from '../bank/x.ts'", 'layers-point-down'],
  ['electron/payment/edge.ts', "import 'electron'", 'electron-stays-at-the-edge'],
  ['shared/worded.ts', "import './language.ts'"],
  ['electron/payment/worded.ts', "import '../../shared/worded.ts'", 'kernel-speaks-no-language'],
  ['electron/tasks/phase.ts', "await import('../payment/advance.ts')", 'kernel-alone-holds-the-phase'],
  ['electron/tasks/own-kernel.ts', "import '../payment/kernel.ts'", 'only-the-shell-opens-a-kernel'],
  ['electron/tasks/pays.ts', "import type { X } from '../payment/kernel.ts'"],
  ['electron/tasks/workflows/drives.ts', "import '../../bank/x.ts'", 'workflows-are-data'],
  ['electron/tasks/workflows/posts.ts', "import 'node:https'", 'workflows-are-data'],
  ['electron/tasks/workflows/words.ts', "import '../../../shared/language.ts'"],
  ['electron/store/encryption/keys.ts', "await import('keytar')", 'keytar-stays-in-one-file'],
  ['electron/store/encryption/keychain.ts', "await import('keytar')"],
  ['electron/store/lost.ts', "import './missing.ts'", 'imports-resolve'],
];

test('each import rule refuses what it should, and nothing else', () => {
  const project = scratchFolder({
    'tsconfig.json': '{}',
    ...Object.fromEntries(TARGETS.map((file) => [file, 'export type X = 1;'])),
    ...Object.fromEntries(CASES),
  });
  symlinkSync(join(repositoryRoot, 'node_modules'), join(project, 'node_modules'));
  const config = join(repositoryRoot, '.dependency-cruiser.cjs');
  const { stdout } = spawnSync(
    join(repositoryRoot, 'node_modules/.bin/depcruise'),
    ['--config', config, '--output-type', 'json', 'bank-sandbox', 'electron', 'renderer', 'shared'],
    { cwd: project, encoding: 'utf8' },
  );

  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from} ${rule.name}`);
  const expected = CASES.filter(([, , rule]) => rule).map(([file, , rule]) => `${file} ${rule}`);
  expect(found.sort()).toEqual(expected.sort());
});
