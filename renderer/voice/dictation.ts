import { create } from 'zustand';
import { t } from '../../shared/language.ts';
import { dictationLanguage, MAX_RECORDING_SECONDS } from '../../shared/app/voice.ts';
import { useAppStore } from '../state/app-store.ts';
import { invoke } from '../state/bridge.ts';
import { useViewStore } from '../state/view-store.ts';
import { openMicrophone, requireMicrophone, type Recorder } from './microphone.ts';
import { stopReading } from './read-aloud.ts';
import { runtimeRecognition, type RuntimeListener } from './runtime-recognition.ts';

interface Dictation {
  phase: 'idle' | 'needs-model' | 'opening' | 'listening' | 'transcribing';
  level: number;
  seconds: number;
  /** What the last recording put in the message box. */
  heard: string | null;
  problem: string | null;
}

const AT_REST: Dictation = { phase: 'idle', level: 0, seconds: 0, heard: null, problem: null };

export const useDictation = create<Dictation>(() => AT_REST);

/** One use of the microphone. Whatever arrives for a take that is no longer the current one is dropped. */
interface Take {
  recorder?: Recorder;
  listener?: RuntimeListener;
}

let current: Take | undefined;

function settle(outcome: Partial<Dictation>): void {
  current = undefined;
  useDictation.setState({ ...AT_REST, ...outcome });
}

export async function startDictation(): Promise<void> {
  const { app } = useAppStore.getState();
  if (current || !app) return;
  const take: Take = (current = {});
  useDictation.setState({ ...AT_REST, phase: 'opening' });
  stopReading();
  try {
    // Before a model is offered, so that nobody downloads one for nothing.
    await requireMicrophone();
    const listen = app.voice.mayAskRuntime ? await runtimeRecognition(dictationLanguage(app.settings)) : undefined;
    if (current !== take) return;
    if (!listen && !app.voice.installed.includes(app.settings.voice.model)) {
      settle({ phase: 'needs-model' });
      return;
    }
    const recorder = await openMicrophone({
      // Sound has arrived, so from now on no word is lost.
      onSound: (level, seconds) => useDictation.setState({ phase: 'listening', level, seconds }),
      onEnd: (why) =>
        void finishDictation(
          why === 'full'
            ? t`The recording stopped at its limit of ${MAX_RECORDING_SECONDS} seconds. Check that nothing is missing.`
            : t`The microphone was disconnected. Check that nothing is missing.`,
        ),
    });
    if (current === take) Object.assign(take, { recorder, listener: listen?.(recorder.track) });
    else recorder.close();
  } catch (error) {
    if (current === take) settle({ problem: (error as Error).message });
  }
}

/** Adds the words to the draft, and that is all: sending them is the user's own act. */
export async function finishDictation(warning: string | null = null): Promise<void> {
  const take = current;
  if (!take) return;
  const { recorder, listener } = take;
  if (!recorder) {
    if (useDictation.getState().phase === 'opening') settle({});
    return;
  }
  take.recorder = undefined;
  const byRuntime = listener?.finish();
  const recording = recorder.close();
  useDictation.setState({ phase: 'transcribing', level: 0 });

  const early = await byRuntime;
  if (current !== take) return;
  const reply = early ? ({ ok: true, value: early } as const) : await invoke('voice:transcribe', recording);
  if (current !== take) return;
  if (!reply.ok) settle({ problem: reply.message });
  else if (reply.value === null) settle({});
  else {
    const heard = reply.value;
    useViewStore.setState(({ draft }) => ({ draft: /\S$/.test(draft) ? `${draft} ${heard}` : draft + heard }));
    settle({ heard, problem: warning });
  }
}

/** Throws away any recording, and clears what the last one left on show. */
export function cancelDictation(): void {
  if (useDictation.getState().phase === 'transcribing') void invoke('voice:cancel', undefined);
  current?.listener?.abort();
  current?.recorder?.close();
  settle({});
}

export function isDictating(): boolean {
  return current !== undefined;
}
