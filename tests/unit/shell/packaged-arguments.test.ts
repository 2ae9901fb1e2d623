import { expect, test } from 'vitest';
import { subcommandIn } from '../../../electron/shell/lifecycle/packaged-arguments.ts';

test.each([[[]], [['--hidden']], [['--site', 'https://bank.example']], [['--no-sandbox', '--']]])(
  'the packaged app opens on %j',
  (args) => {
    expect(subcommandIn(args)).toBeUndefined();
  },
);

test.each([[['--version']], [['tax', '-', '--json']], [['understand', '--', '--pay']]])(
  'the packaged app hands %j to the command, with or without the launcher',
  (args) => {
    expect(subcommandIn(args)).toEqual(args);
    expect(subcommandIn(['--ozone-platform=headless', '--', ...args])).toEqual(args);
  },
);
