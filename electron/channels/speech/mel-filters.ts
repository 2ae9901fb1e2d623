import { SAMPLE_RATE } from '../../../shared/voice.ts';
import { FREQUENCY_BINS } from './ggml.ts';

// Slaney's mel scale is linear up to 1,000 Hz, which is 15 mels, and logarithmic above.
const KNEE = { hertz: 1000, mels: 15 };
const LOG_STEP = Math.log(6.4) / 27;
const TOP_HERTZ = SAMPLE_RATE / 2;
const TOP_MELS = KNEE.mels + Math.log(TOP_HERTZ / KNEE.hertz) / LOG_STEP;

/** The triangles of equal area that Whisper was trained with, one after another. Newer checkpoints leave them out. */
export function melFilters(bands: number): Float32Array {
  const edge = (index: number): number => {
    const mels = (index * TOP_MELS) / (bands + 1);
    return KNEE.hertz * (mels < KNEE.mels ? mels / KNEE.mels : Math.exp((mels - KNEE.mels) * LOG_STEP));
  };
  return Float32Array.from({ length: bands * FREQUENCY_BINS }, (_, at) => {
    const band = Math.floor(at / FREQUENCY_BINS);
    const hertz = ((at % FREQUENCY_BINS) * TOP_HERTZ) / (FREQUENCY_BINS - 1);
    const [low, peak, high] = [edge(band), edge(band + 1), edge(band + 2)];
    return (Math.max(0, Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak))) * 2) / (high - low);
  });
}
