import { SAMPLE_RATE } from '../../../shared/app/voice.ts';

const FRAME = SAMPLE_RATE / 50;
/** −50 dB of full scale. Quieter than this is a room with nobody talking. */
const QUIETEST_VOICE = 0.003;
/** Speech stands about 10 dB clear of its own pauses. A fan or a hum does not. */
const ABOVE_BACKGROUND = 3;
/** 100 ms unbroken: longer than the click of a key, shorter than "no". */
const SHORTEST_WORD_FRAMES = 5;
/** Kept on each side, for the soft sounds that begin and end words. */
const MARGIN_FRAMES = 25;

/** The part of a recording that has a voice in it, or null. Given silence, Whisper makes words up. */
export function spokenPart(samples: Float32Array): Float32Array | null {
  const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, frame) =>
    loudness(samples.subarray(frame * FRAME, (frame + 1) * FRAME)),
  );
  // A microphone gives exact zeros while it starts, which say nothing about the room.
  const live = levels.filter((level) => level > 0).sort((a, b) => a - b);
  const background = live[Math.floor(live.length / 10)] ?? 0;
  const threshold = Math.max(QUIETEST_VOICE, background * ABOVE_BACKGROUND);

  let run = 0;
  const inWord = levels.map((level) => (run = level > threshold ? run + 1 : 0) >= SHORTEST_WORD_FRAMES);
  if (!inWord.includes(true)) return null;
  // Once there is a voice, any sound at all may be a part of it: a soft "don't" must not be cut off.
  const audible = (level: number): boolean => level > QUIETEST_VOICE;
  const from = Math.max(0, levels.findIndex(audible) - MARGIN_FRAMES);
  return samples.subarray(from * FRAME, (levels.findLastIndex(audible) + 1 + MARGIN_FRAMES) * FRAME);
}

/** The standard deviation, so that a constant offset is not taken for sound. */
function loudness(frame: Float32Array): number {
  const mean = frame.reduce((sum, sample) => sum + sample, 0) / frame.length;
  return Math.sqrt(frame.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / frame.length);
}
