import type { OfferedModel } from '../../../shared/voice.ts';

export interface PublishedFile {
  name: string;
  bytes: number;
  sha256: string;
}

export interface PublishedModel {
  repository: string;
  commit: string;
  files: PublishedFile[];
}

export const HUGGING_FACE = 'https://huggingface.co';

const VOCABULARY = {
  name: 'vocab.json',
  bytes: 835_550,
  sha256: '8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9',
};

/** Native code reads these files, so each is pinned: neither a later upload nor a mirror can change what arrives. */
export const CATALOGUE: Record<OfferedModel, PublishedModel> = {
  base: {
    repository: 'openai/whisper-base',
    commit: 'e37978b90ca9030d5170a5c07aadb050351a65bb',
    files: [
      { name: 'config.json', bytes: 1983, sha256: 'a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1' },
      VOCABULARY,
      {
        name: 'model.safetensors',
        bytes: 290_403_936,
        sha256: '07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b',
      },
    ],
  },
  small: {
    repository: 'openai/whisper-small',
    commit: '973afd24965f72e36ca33b3055d56a652f456b4d',
    files: [
      { name: 'config.json', bytes: 1967, sha256: 'e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4' },
      VOCABULARY,
      {
        name: 'model.safetensors',
        bytes: 966_995_080,
        sha256: '1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b',
      },
    ],
  },
  turbo: {
    repository: 'ggerganov/whisper.cpp',
    commit: '5359861c739e955e79d9a303bcbc70fb988958b1',
    files: [
      {
        name: 'ggml-large-v3-turbo-q5_0.bin',
        bytes: 574_041_195,
        sha256: '394221709cd5ad1f40c46e6031ca61bce88931e6e088c188294c6d5a55ffa7e2',
      },
    ],
  },
};

export function downloadBytes({ files }: PublishedModel): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
