import * as fc from 'fast-check';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { IDLE_MS, LONGEST_JOB_MS } from '../../../electron/channels/speech/engine.ts';
import { spokenPart } from '../../../electron/channels/speech/silence.ts';
import { Speech } from '../../../electron/channels/speech/speech.ts';
import { wordsIn } from '../../../electron/channels/speech/transcript.ts';
import { DEFAULT_VOICE, dictationLanguage, recordingSchema, SAMPLE_RATE } from '../../../shared/app/voice.ts';
import { scratchFolder } from './checkpoint.ts';
import { standInEngine } from './stand-in-engine.ts';

const sound = (seconds, at) => Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, n) => at(n / SAMPLE_RATE));
const tone = (time, hertz = 200) => Math.sin(2 * Math.PI * hertz * time);
function hiss(level) {
  let seed = 1;
  return () => level * ((seed = (seed * 48_271) % 2_147_483_647) / 2 ** 30 - 1);
}
/** Four syllables a second, between two moments. */
const syllables = (from, to) => (time) => (time >= from && time < to ? tone(time) * Math.abs(tone(time, 2)) : 0);
const SPOKEN = sound(2, syllables(0.5, 1.5));

describe('silence', () => {
  test.for([
    ['nothing at all', sound(0, () => 0)],
    ['a muted microphone', sound(2, () => 0)],
    ['a constant offset', sound(2, (time) => (time > 1 ? 0.2 : 0))],
    ['a quiet room', sound(2, hiss(0.002))],
    ['a loud fan', sound(2, hiss(0.2))],
    ['mains hum after a slow start', sound(2, (time) => (time < 0.5 ? 0 : 0.1 * tone(time, 50)))],
    ['key clicks', sound(2, (time) => (time % 0.5 < 0.04 ? tone(time, 3000) : 0.0001 * tone(time)))],
  ])('%s has no voice in it', ([, samples]) => {
    expect(spokenPart(samples)).toBeNull();
  });

  test('a voice is kept whole, loud or soft, over any background well below it', async () => {
    const scene = fc.record({
      start: fc.integer({ min: 0, max: 8 }).map((quarters) => quarters / 4),
      gain: fc.double({ min: 0.02, max: 1, noNaN: true }),
      noise: fc.double({ min: 0, max: 0.1, noNaN: true }),
    });
    await fc.assert(
      fc.property(scene, ({ start, gain, noise }) => {
        const [voice, room] = [syllables(start, start + 0.5), hiss(noise)];
        const part = spokenPart(sound(3, (time) => gain * (voice(time) + room())));
        const from = part.byteOffset / 4 / SAMPLE_RATE;
        expect(from).toBeLessThanOrEqual(start);
        expect(from + part.length / SAMPLE_RATE).toBeGreaterThanOrEqual(start + 0.5);
      }),
      { seed: 6, numRuns: 30 },
    );
  });

  test('long quiet ends are cut off', () => {
    expect(spokenPart(sound(10, syllables(4, 5))).length).toBeLessThan(2.1 * SAMPLE_RATE);
  });
});

describe('a transcript', () => {
  test.for(['[BLANK_AUDIO]', ' (wind blowing) ♪', ' you', 'Thanks for watching!', '...'])(
    '“%s” has no words',
    (written) => expect(wordsIn(written)).toBe(''),
  );

  test.for([
    'Pay 10000000000 rupees',
    'Send 1,00,00,000 to Mom (the 2nd account)',
    'my number is nine nine nine nine nine nine nine nine one two',
    'पाँच सौ का सोना खरीदो',
    'Subscribe to the gold plan',
    'no no no',
  ])('“%s” is left as it is', (written) => expect(wordsIn(` ${written}\n`)).toBe(written));
});

test('a recording of over 25 seconds is refused', () => {
  expect(recordingSchema.safeParse(new Float32Array(25 * SAMPLE_RATE)).success).toBe(true);
  expect(recordingSchema.safeParse(new Float32Array(25 * SAMPLE_RATE + 1)).error.message).toContain('25 seconds');
});

test('the language spoken follows the replies unless it is set', () => {
  expect(dictationLanguage({ language: 'hi', voice: DEFAULT_VOICE })).toBe('hi');
  expect(dictationLanguage({ language: 'hi', voice: { ...DEFAULT_VOICE, language: 'en' } })).toBe('en');
});

describe('the engine', () => {
  afterEach(() => void vi.useRealTimers());

  async function speechWith(work, electronVersion = '41.1.0') {
    const folder = await scratchFolder({ own: '' });
    const { spawn, processes } = standInEngine(work);
    const speech = new Speech({ folder, spawn, electronVersion, mirror: undefined, onChange() {} });
    onTestFinished(() => speech[Symbol.asyncDispose]());
    return { speech, processes, alive: () => processes.map((each) => each.alive) };
  }
  const never = () => new Promise(() => undefined);

  test('is not started for silence or a missing model', async () => {
    const { speech, processes } = await speechWith(() => 'Pay 500');
    await expect(speech.transcribe(new Float32Array(SAMPLE_RATE), 'own', 'en')).rejects.toThrow('I heard nothing');
    await expect(speech.transcribe(SPOKEN, 'small', 'en')).rejects.toThrow('not on this computer');
    expect(processes).toEqual([]);
  });

  test('hands over no part of a sentence that was cut short', async () => {
    const { speech } = await speechWith(() => null);
    await expect(speech.transcribe(SPOKEN, 'own', 'hi')).rejects.toThrow('shorter sentence');
  });

  test('starts on demand, serves again, and ends when idle', async () => {
    const { speech, alive } = await speechWith(vi.fn(() => ' Pay 500').mockReturnValueOnce('[MUSIC]'));
    vi.useFakeTimers();
    await expect(speech.transcribe(SPOKEN, 'own', 'en')).rejects.toThrow('could not make out');
    expect(await speech.transcribe(SPOKEN, 'own', 'en')).toBe('Pay 500');
    expect(alive()).toEqual([true]);
    await vi.advanceTimersByTimeAsync(IDLE_MS);
    expect(alive()).toEqual([false]);
  });

  test('is killed by a cancel or a hang, and a new one takes the next recording', async () => {
    const { speech, alive } = await speechWith(
      vi
        .fn(() => 'Pay 500')
        .mockImplementationOnce(never)
        .mockImplementationOnce(never),
    );
    vi.useFakeTimers();
    const cancelled = speech.transcribe(SPOKEN, 'own', 'en');
    await vi.advanceTimersByTimeAsync(1);
    speech.cancel();
    expect(await cancelled).toBeNull();

    const hung = speech.transcribe(SPOKEN, 'own', 'en').catch(({ message }) => message);
    await vi.advanceTimersByTimeAsync(LONGEST_JOB_MS);
    expect(await hung).toContain('stopped unexpectedly');
    expect(await speech.transcribe(SPOKEN, 'own', 'en')).toBe('Pay 500');
    expect(alive()).toEqual([false, false, true]);
  });

  test('the page is told not to ask an old runtime for its own recognition', async () => {
    expect((await speechWith(never, '41.1.0')).speech.state.mayAskRuntime).toBe(false);
    expect((await speechWith(never, '45.8.2')).speech.state.mayAskRuntime).toBe(true);
  });
});
