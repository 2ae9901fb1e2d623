import { t } from '../../shared/language.ts';
import { MAX_RECORDING_SECONDS, SAMPLE_RATE } from '../../shared/app/voice.ts';
import captureWorklet from './capture-worklet.ts?worker&url';

/** The meter moves about 15 times a second. */
const METER_SAMPLES = 1024;
const METER_RANGE_DB = 60;

export interface Recorder {
  readonly track: MediaStreamTrack;
  /** Lets go of the microphone, and returns what it heard. */
  close(): Float32Array<ArrayBuffer>;
}

interface Listeners {
  /** `level` is from 0 to 1. */
  onSound: (level: number, seconds: number) => void;
  onEnd: (why: 'full' | 'unplugged') => void;
}

/** Throws a message for people if there is none. It does not turn one on. */
export async function requireMicrophone(): Promise<void> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  if (!devices.some(({ kind }) => kind === 'audioinput')) throw new Error(explain('NotFoundError'));
}

/** Records into memory, and nowhere else. Throws a message for people. */
export async function openMicrophone({ onSound, onEnd }: Listeners): Promise<Recorder> {
  // Chromium resamples the microphone to the context's rate.
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  let track: MediaStreamTrack | undefined;
  const release = (): void => {
    track?.stop();
    void context.close();
  };
  try {
    await context.audioWorklet.addModule(captureWorklet);
    // Whisper was trained on untreated sound, and does worse after noise suppression.
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: true };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    [track] = stream.getAudioTracks();
    if (!track) throw new DOMException('There is no audio track.', 'NotFoundError');
    track.onended = (): void => onEnd('unplugged');

    const recording = new Float32Array(MAX_RECORDING_SECONDS * SAMPLE_RATE);
    let length = 0;
    let metered = 0;
    const mono = { numberOfOutputs: 0, channelCount: 1, channelCountMode: 'explicit' } as const;
    const capture = new AudioWorkletNode(context, 'capture', mono);
    capture.port.onmessage = ({ data }: MessageEvent<Float32Array>): void => {
      const fitting = data.subarray(0, recording.length - length);
      recording.set(fitting, length);
      length += fitting.length;
      if (length === recording.length) onEnd('full');
      else if (length - metered >= METER_SAMPLES) {
        onSound(levelOf(recording.subarray(metered, length)), length / SAMPLE_RATE);
        metered = length;
      }
    };
    context.createMediaStreamSource(stream).connect(capture);

    return {
      track,
      close: () => {
        capture.port.onmessage = null;
        release();
        return recording.slice(0, length);
      },
    };
  } catch (error) {
    release();
    throw new Error(explain((error as Error).name), { cause: error });
  }
}

function levelOf(samples: Float32Array): number {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return Math.min(1, Math.max(0, 1 + (20 * Math.log10(peak)) / METER_RANGE_DB));
}

function explain(errorName: string): string {
  switch (errorName) {
    case 'NotFoundError':
      return t`No microphone was found. Plug one in, or type your message.`;
    case 'NotAllowedError':
      return t`FinPilot is not allowed to use the microphone. Allow it in your computer’s privacy settings, then try again.`;
    default:
      return t`The microphone could not be started. Another program may be using it.`;
  }
}
