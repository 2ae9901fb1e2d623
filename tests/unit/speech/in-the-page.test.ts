import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { useAppStore } from '../../../renderer/state/app-store.ts';
import { useViewStore } from '../../../renderer/state/view-store.ts';
import { cancelDictation, finishDictation, startDictation, useDictation } from '../../../renderer/voice/dictation.ts';
import { openMicrophone } from '../../../renderer/voice/microphone.ts';
import { bestVoice, forTheEar, languageOf } from '../../../renderer/voice/read-aloud.ts';
import { addedMessages } from '../../../renderer/voice/read-replies.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';

vi.mock('../../../renderer/voice/microphone.ts', () => ({ openMicrophone: vi.fn(), requireMicrophone: vi.fn() }));

describe('dictation', () => {
  const close = vi.fn(() => new Float32Array(1));
  const invoke = vi.fn();
  const channels = () => invoke.mock.calls.map(([channel]) => channel);
  const setUp = (voice) => useAppStore.setState({ app: { settings: DEFAULT_SETTINGS, voice } });

  /** A runtime whose recognition does `onStop` when it is asked to finish. */
  function runtime(availability, onStop) {
    const made = [];
    class Recognition {
      static available = vi.fn(async () => availability);
      start = () => made.push(this);
      stop = () => onStop(this);
      abort() {}
    }
    vi.stubGlobal('SpeechRecognition', Recognition);
    return { made, available: Recognition.available };
  }
  async function speak() {
    await startDictation();
    await finishDictation();
    return useViewStore.getState().draft;
  }

  beforeEach(() => {
    vi.clearAllMocks();
    vi.stubGlobal('window', { finpilot: { invoke } });
    vi.mocked(openMicrophone).mockResolvedValue({ track: {}, close });
    invoke.mockResolvedValue({ ok: true, value: 'from Whisper' });
    useViewStore.setState({ draft: '' });
    setUp({ installed: ['small'], mayAskRuntime: true });
  });
  afterEach(() => {
    cancelDictation();
    vi.unstubAllGlobals();
  });

  test('adds to the draft, and sends nothing', async () => {
    useViewStore.setState({ draft: 'Typed' });
    expect(await speak()).toBe('Typed from Whisper');
    expect(channels()).toEqual(['voice:transcribe']);
    expect(close).toHaveBeenCalledOnce();
  });

  test('lets go of a microphone that opens after the key was released', async () => {
    const opened = Promise.withResolvers();
    vi.mocked(openMicrophone).mockImplementation(() => {
      void finishDictation();
      return opened.promise;
    });
    opened.resolve({ track: {}, close });
    await startDictation();
    expect([close.mock.calls.length, useDictation.getState().phase, channels()]).toEqual([1, 'idle', []]);
  });

  test('drops words that arrive after a cancel', async () => {
    invoke.mockImplementationOnce(async () => {
      cancelDictation();
      return { ok: true, value: 'too late' };
    });
    expect(await speak()).toBe('');
    expect(channels()).toEqual(['voice:transcribe', 'voice:cancel']);
  });

  test('uses the runtime’s recognition on the device alone, and then needs no model', async () => {
    setUp({ installed: [], mayAskRuntime: true });
    const { made, available } = runtime('available', (recognition) => {
      recognition.onresult({ results: [[{ transcript: 'pay' }], [{ transcript: ' 500' }]] });
      recognition.onend();
    });
    expect(await speak()).toBe('pay 500');
    expect(available).toHaveBeenCalledWith({ langs: ['en-IN'], processLocally: true });
    expect([made[0].processLocally, channels()]).toEqual([true, []]);
  });

  test('gives the same recording to Whisper when the runtime’s fails', async () => {
    runtime('available', (recognition) => recognition.onerror());
    expect(await speak()).toBe('from Whisper');
  });

  test('does not start recognition that is merely there, nor ask a runtime that would crash', async () => {
    const { made, available } = runtime('downloadable');
    await speak();
    setUp({ installed: ['small'], mayAskRuntime: false });
    await speak();
    expect([made, available.mock.calls.length]).toEqual([[], 1]);
  });
});

describe('reading aloud', () => {
  test('uses no hosted voice, and prefers an Indian one', () => {
    const [hosted, american, indian] = [
      { lang: 'hi-IN', localService: false },
      { lang: 'en-US', localService: true, default: true },
      { lang: 'en_IN', localService: true },
    ];
    expect(bestVoice([hosted, american, indian], 'en')).toBe(indian);
    expect(bestVoice([hosted, american, indian], 'hi')).toBeUndefined();
  });

  test('goes by the sentence’s language, not a name’s', () => {
    expect(languageOf('Salary Account से Adani Power को ₹500 का भुगतान करें।')).toBe('hi');
    expect(languageOf('Pay ₹500 to माँ from Salary Account.')).toBe('en');
  });

  test.for([
    ['Pay ₹1,25,000.05 from ••4821.', 'en', 'Pay 125000 rupees 5 paise from 4 8 2 1.'],
    ['₹500, then ₹20.00.', 'en', '500 rupees, then 20 rupees.'],
    ['₹1,200 भेजें', 'hi', '1200 रुपये भेजें'],
    ['₹1.25 lakh, ₹100 crore or ₹7,100.125', 'en', '₹1.25 lakh, ₹100 crore or ₹7,100.125'],
  ])('says “%s” as it is meant', ([text, language, said]) => expect(forTheEar(text, language)).toBe(said));

  test('reads what is new, and never an old conversation', () => {
    const [a, b, c] = [1, 2, 3].map((id) => ({ id, at: `2026-01-0${id}` }));
    expect(addedMessages([a], [a, b, c], '2026')).toEqual([b, c]);
    expect(addedMessages([a], [b, c], '2026')).toEqual([]);
    expect(addedMessages([], [a, b, c], '2026-01-03')).toEqual([c]);
  });
});
