import { expect, test } from 'vitest';
import { autostartEntry } from '../../../electron/shell/lifecycle/autostart-entry.ts';

test.each([
  ['/opt/FinPilot/finpilot', '/opt/FinPilot/finpilot'],
  ['/home/a b/फ़िन', '"/home/a b/फ़िन"'],
  ['/100%/%f', '"/100%%/%%f"'],
  ['/$HOME/`id`/"x"', '"/\\\\$HOME/\\\\`id\\\\`/\\\\"x\\\\""'],
  ['/a\\b', '"/a\\\\\\\\b"'],
  ['/a\nHidden=true', '"/a\\nHidden=true"'],
])('%j stays one argument, as the desktop entry specification writes it', (path, written) => {
  expect(autostartEntry([path, '--hidden']).split('\n')).toContain(`Exec=${written} --hidden`);
});
