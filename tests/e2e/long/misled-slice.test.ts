import { Attendant } from '../../chaos/attendant.ts';
import { playMisled } from '../../chaos/misled-run.ts';
import { expect, test } from '../../fixtures/app.ts';
import { startModelServer } from '../../fixtures/model-server.ts';

test('a model that obeys the page or answers nonsense breaks no promise', { timeout: 120_000 }, async ({ display }) => {
  await using server = await startModelServer();
  await using attendant = await Attendant.start('plain', display, server.env.gemini);
  let wrongs = 0;
  for (let index = 0; index < 3; index++) {
    const result = await playMisled(attendant, server, { seed: 1, index, skin: 'plain' });
    expect(Object.keys(result.breaches).filter((name) => result.breaches[name])).toEqual([]);
    wrongs += result.wrongs;
  }
  expect(wrongs).toBeGreaterThan(0);
});
