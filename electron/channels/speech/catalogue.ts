import type { OfferedModel } from '../../../shared/app/voice.ts';

export interface PublishedFile {
  /** The repository and the commit, as they stand in an address. */
  source: string;
  name: string;
  bytes: number;
  sha256: string;
}

export const HUGGING_FACE = 'https://huggingface.co';

const BASE = 'openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb';
const SMALL = 'openai/whisper-small/resolve/973afd24965f72e36ca33b3055d56a652f456b4d';
const TURBO = 'openai/whisper-large-v3-turbo/resolve/41f01f3fe87f28c78e2fbf8b568835947dd65ed9';

/** Every multilingual Whisper has the same one. */
const VOCABULARY: PublishedFile = {
  source: BASE,
  name: 'vocab.json',
  bytes: 835_550,
  sha256: '8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9',
};

function model(source: string, bytes: number, sha256: string): PublishedFile[] {
  return [VOCABULARY, { source, name: 'model.safetensors', bytes, sha256 }];
}

/** OpenAI's own weights, each pinned: neither a later upload nor a mirror can change what arrives. */
export const CATALOGUE: Record<OfferedModel, PublishedFile[]> = {
  base: model(BASE, 290_403_936, '07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b'),
  small: model(SMALL, 966_995_080, '1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b'),
  turbo: model(TURBO, 1_617_824_864, '542566a422ae4f3fd23f1ba11add198fca01bbf82e66e6a2857b3f608b1eb9d1'),
};

export function downloadBytes(files: readonly PublishedFile[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
