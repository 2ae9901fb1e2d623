import { Household } from '../../chaos/household.ts';
import { describe, faultsOf } from '../../chaos/judging.ts';
import { expect, test } from '../../fixtures/app.ts';

const ERRANDS = {
  legacy: [['Send 250 rupees to Priya Sharma', 'Priya Sharma', 250_00, 7]],
  widgets: [
    ['Pay my Airtel bill of 120.50 rupees', 'Airtel', 120_50, 7],
    ['Buy gold worth 300 rupees', 'Digital Gold', 300_00, null],
  ],
  retirement: [['Roll over my Northwind 401(k) to my Roth IRA', 'Roth IRA', 6120_40, 7]],
};

for (const [skin, errands] of Object.entries(ERRANDS)) {
  test(`${skin} is worked with no profile, and with one dialog a task`, { timeout: 240_000 }, async ({ display }) => {
    await using household = await Household.start(skin, display);
    for (const [command, payee, amountMinor, mutate] of errands) {
      const result = await household.play({ command, payee, bank: {}, otp: 'right', unseen: { mutate } });
      expect(faultsOf(result), describe(result)).toEqual([]);
      expect(result.rows).toMatchObject([{ payee, amountMinor }]);
    }
  });
}
