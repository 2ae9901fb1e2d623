// Plays synthesised speech into the real app as its microphone, with a real Whisper model that the app downloads.
import assert from 'node:assert/strict';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startDisplay } from '../../build/machine/display.ts';
import type { DrivenApp } from '../../build/driver/app.ts';
import { launchApp } from '../../build/driver/launch.ts';
import { understand } from '../../electron/assistant/reading/understand.ts';
import { SPEECH_MODEL_NAMES, type OfferedModel } from '../../shared/app/voice.ts';
import { ENGLISH_VOICES, ensureVoices, synthesise } from './speech-voices.ts';

const PATIENCE = { timeout: 30 * 60_000 };

/** It has no name in it, since Whisper often misspells one and the user would then be asked. */
const PAYMENT = 'Pay two thousand five hundred rupees towards my credit card.';

/** Model-written, each with the rupees that it asks for. */
const SENTENCES: Record<string, [string, number][]> = {
  English: [
    ['Pay five hundred rupees to Adani Power.', 500],
    ['Pay my electricity bill of one thousand two hundred and forty rupees.', 1240],
    ['Buy gold for two thousand rupees.', 2000],
    ['Send fifteen thousand rupees to Rahul.', 15_000],
    ['Send fifty thousand rupees to Priya.', 50_000],
    ['Transfer one lakh twenty five thousand rupees to my brother.', 125_000],
    ['Pay seven hundred and ninety nine rupees for my Airtel bill.', 799],
    ['Pay eighteen thousand four hundred and sixty rupees towards my credit card.', 18_460],
    ['Sell gold worth three thousand three hundred rupees.', 3300],
    ['Please transfer ninety rupees to Anita.', 90],
    ['Pay the water bill, six hundred and thirteen rupees.', 613],
    ['Can you send two lakh rupees to Suresh?', 200_000],
  ],
  Hindi: [
    ['पाँच सौ रुपये का सोना खरीदो', 500],
    ['राहुल को दो हज़ार रुपये भेजो', 2000],
    ['बिजली का बिल बारह सौ रुपये भर दो', 1200],
    ['माँ को दस हज़ार रुपये भेज दो', 10_000],
  ],
};

/** The user's part: turn the microphone on, talk, turn it off. Returns what is then in the message box. */
async function dictate({ main }: DrivenApp, seconds: number, by: 'button' | 'key') {
  const box = main.getByRole('textbox', { name: 'Message' });
  const button = main.getByRole('button', { name: 'Microphone', exact: true });
  await box.fill('');
  if (by === 'button') await button.click();
  else for (const key of ['Control', 'm']) await main.keyboard.down(key);
  await main.waitForFunction(() => document.querySelector('meter')?.value > 0.5);
  const recorded = async () => Number(/0:(\d+)/.exec(await main.getByRole('timer').innerText())[1]);
  await expect.poll(recorded, { ...PATIENCE, intervals: [100] }).toBeGreaterThan(seconds);
  if (by === 'button') await button.click();
  else for (const key of ['m', 'Control']) await main.keyboard.up(key);
  const stopped = performance.now();
  await main.getByRole('button', { name: 'Discard the recording' }).waitFor({ ...PATIENCE, state: 'hidden' });
  return { heard: await box.inputValue(), waited: (performance.now() - stopped) / 1000 };
}

async function download({ main }: DrivenApp, model: OfferedModel) {
  await main.getByRole('button', { name: 'Microphone', exact: true }).click();
  const offer = main.getByRole('region', { name: 'Voice set-up' });
  await offer.getByRole('combobox').selectOption(SPEECH_MODEL_NAMES[model]);
  await expect(offer.getByRole('combobox')).toHaveValue(SPEECH_MODEL_NAMES[model], PATIENCE);
  await offer.getByRole('button', { name: 'Download' }).click();
  await offer.getByRole('progressbar').waitFor();
  await offer.getByText('Voice is ready').or(offer.getByRole('alert')).waitFor(PATIENCE);
  assert.deepEqual(await offer.getByRole('alert').allInnerTexts(), []);
}

async function pay(app: DrivenApp, microphone: string) {
  const { seconds } = await synthesise(PAYMENT, ENGLISH_VOICES[0], microphone);
  const { heard } = await dictate(app, seconds, 'button');
  console.log(`Said:  ${PAYMENT}\nHeard: ${heard}`);
  const { value: state } = await app.main.evaluate(() => window.finpilot.invoke('app:state'));
  assert.ok(!state.assistant.messages.some(({ role }) => role === 'user'), 'Speech alone must send nothing.');

  await app.main.keyboard.press('Enter');
  const bank = await app.bank();
  await expect(await app.approvalDialog().then((page) => page.locator('.review-total .amount'))).toHaveText('₹2,500');
  assert.deepEqual((await bank.state()).ledger, []);
  await app.approve();
  await expect
    .poll(async () => (await bank.state()).ledger, { timeout: 60_000 })
    .toMatchObject([{ kind: 'CARD_PAY', amountMinor: 250_000 }]);
  await expect(app.main.getByRole('button', { name: 'Stop', exact: true })).toBeDisabled({ timeout: 60_000 });
  console.log('The dialog showed ₹2,500, and after Approve the ledger has that one payment.');
}

const showScreen = ({ main }: DrivenApp, name: string) =>
  main.getByRole('navigation').getByRole('button', { name }).click();

async function measure(app: DrivenApp, microphone: string, language: string) {
  await showScreen(app, 'Settings');
  await app.main.getByRole('radiogroup', { name: 'The language that you speak' }).getByText(language).click();
  await showScreen(app, 'Assistant');

  console.log(`\n${language}`);
  const counts = { right: 0, none: 0, WRONG: 0 };
  const waits = [];
  for (const [index, [sentence, rupees]] of SENTENCES[language].entries()) {
    const voice = language === 'Hindi' ? 'hindi' : ENGLISH_VOICES[index % ENGLISH_VOICES.length];
    const { seconds } = await synthesise(sentence, voice, microphone);
    const { heard, waited } = await dictate(app, seconds, 'key');
    const amounts = (understand(heard).requests ?? []).flatMap(({ amount }) => amount?.minor ?? []);
    const verdict = amounts.length === 0 ? 'none' : amounts.every((each) => each === rupees * 100) ? 'right' : 'WRONG';
    counts[verdict]++;
    waits.push(waited);
    console.log(`${verdict}\t${voice.padEnd(8)}\t${rupees}\t${heard}`);
  }
  const median = waits.sort((a, b) => a - b)[waits.length >> 1].toFixed(1);
  console.log(`${counts.right} right, ${counts.none} with no amount, ${counts.WRONG} wrong; median wait ${median} s`);
}

/** Throws unless the spoken payment is made. The scores that follow may be as low as they like. */
export async function scoreSpeech(model: OfferedModel): Promise<void> {
  await ensureVoices();
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'finpilot-speech-'));
  await using screen = await startDisplay({ width: 1280, height: 900 });
  // Chromium reads the file afresh each time that the microphone is opened.
  const microphone = join(scratch.path, 'microphone.wav');
  await using app = await launchApp({
    home: join(scratch.path, 'home'),
    display: screen.display,
    env: { FINPILOT_PASSPHRASE: 'correct horse battery staple', DBUS_SESSION_BUS_ADDRESS: 'disabled:' },
    args: ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${microphone}%noloop`],
  });
  console.log(`Speech model: ${SPEECH_MODEL_NAMES[model]}`);
  await download(app, model);
  await pay(app, microphone);
  for (const language of Object.keys(SENTENCES)) await measure(app, microphone, language);
}
