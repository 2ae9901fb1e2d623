// What the tour does outside the conversation, with the app's own controls.
import { SAMPLES, type SampleId } from '../../shared/plan/samples.ts';
import type { DrivenApp } from '../driver/app.ts';
import { printBlock } from './narrator.ts';

export function openScreen({ main }: DrivenApp, name: string): Promise<void> {
  return main.getByRole('navigation').getByRole('button', { name }).click();
}

export async function addBank(app: DrivenApp, url: string, name: string): Promise<void> {
  await openScreen(app, 'Settings');
  await app.main.getByLabel('Bank address').fill(url);
  await app.main.getByLabel('Name (optional)').fill(name);
  await app.main.getByRole('button', { name: 'Add bank' }).click();
  await app.main.getByRole('listitem').filter({ hasText: url }).waitFor();
  await openScreen(app, 'Assistant');
}

/** As far as the advice. */
export async function makePlan(
  app: DrivenApp,
  sample: SampleId,
  show: (moment: string) => Promise<void>,
): Promise<void> {
  const { main } = app;
  const press = async (name: string, leadsTo: string): Promise<void> => {
    await main.getByRole('button', { name }).click();
    await main.getByRole('tab', { name: leadsTo, selected: true }).waitFor();
  };
  console.log(`  A sample household: ${SAMPLES[sample].about()}`);
  await openScreen(app, 'Plan');
  await press(SAMPLES[sample].title(), 'Household');
  await press('Continue', 'Goals');
  await press('Continue', 'Diagnosis');
  await show('diagnosis');
  await press('Proceed', 'Design');
  for (const name of ['What to do today', 'What to do each month']) {
    printBlock(await main.getByRole('region', { name }).innerText(), '  │ ');
  }
  await show('advice');
  await openScreen(app, 'Assistant');
}

export async function proposeBudget(app: DrivenApp, show: (moment: string) => Promise<void>): Promise<void> {
  const { main } = app;
  await openScreen(app, 'Money');
  await main.getByRole('tab', { name: 'Budget' }).waitFor();
  await show('overview');
  await main.getByRole('tab', { name: 'Budget' }).click();
  await main.getByRole('button', { name: 'Propose my budget' }).click();
  printBlock(await main.getByRole('list', { name: 'Needs' }).innerText(), '  │ ');
  await show('limits');
  await main.getByRole('button', { name: 'Earlier month' }).click();
  await main.getByText('Statements run to').waitFor({ state: 'hidden' });
  await show('last month');
  await openScreen(app, 'Assistant');
}
