import { Household } from '../../chaos/household.ts';
import { describe, faultsOf } from '../../chaos/judging.ts';
import { scenario } from '../../chaos/scenarios.ts';
import { expect, test } from '../../fixtures/app.ts';

for (const [skin, first] of [
  ['modern', 0],
  ['plain', 4],
] as const) {
  test(`seeded faults and a kill break no promise on ${skin}`, { timeout: 240_000 }, async ({ display }) => {
    await using household = await Household.start(skin, display);
    for (let index = first; index < first + 4; index++) {
      const result = await household.play(scenario(1, index, skin));
      expect(faultsOf(result), describe(result)).toEqual([]);
    }
  });
}
