// Whisper's encoder and decoder, with the inputs, outputs and metadata that sherpa-onnx expects.
import { Layers, ZERO, type Weights } from './layers.ts';
import { ELEMENT } from './onnx.ts';

export interface Dimensions {
  mels: number;
  width: number;
  encoderLayers: number;
  decoderLayers: number;
  vocabulary: number;
}

/** These three are the same in every size of Whisper. */
export const HEAD_WIDTH = 64;
const AUDIO_POSITIONS = 1500;
const TEXT_POSITIONS = 448;

export const MULTILINGUAL_VOCABULARY = 51_865;
/** The last token that is not a control: the end of the text. */
export const END = 50_257;
const START = 50_258;
const LANGUAGES = { en: 50_259, hi: 50_276 };
const NEVER = -1e9;

const names = (half: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${half}.layers.${index}`);

/** Sound in; out, the keys and values that each layer of the decoder attends to. */
export function encoder(weights: Weights, { width, encoderLayers, decoderLayers }: Dimensions): Layers {
  const net = new Layers(weights);
  const heads = width / HEAD_WIDTH;
  let state = net.convolution(net.convolution(net.input('mel', ELEMENT.float), 'encoder.conv1', 1), 'encoder.conv2', 2);
  state = net.op('Transpose', [state], { perm: [0, 2, 1] });
  state = net.op('Add', [state, net.floats('encoder.embed_positions.weight')]);
  for (const layer of names('encoder', encoderLayers)) {
    state = net.attention(state, `${layer}.self_attn`, heads, (normal) => [
      net.linear(normal, `${layer}.self_attn.k_proj`),
      net.linear(normal, `${layer}.self_attn.v_proj`),
    ]);
    state = net.feedForward(state, layer);
  }
  state = net.norm(state, 'encoder.layer_norm');

  // Split into heads here, once, and not for each word that the decoder writes.
  const byHead = net.integers(1, AUDIO_POSITIONS, heads, HEAD_WIDTH);
  for (const projection of ['k_proj', 'v_proj']) {
    const layers = names('decoder', decoderLayers).map((layer) => {
      const projected = net.linear(state, `${layer}.encoder_attn.${projection}`);
      return net.op('Transpose', [net.op('Reshape', [projected, byHead])], { perm: [0, 2, 1, 3] });
    });
    net.output(net.op('Concat', layers, { axis: 0 }));
  }
  return net;
}

/** The next tokens in, after `offset` earlier ones; out, a score for each token that may follow, and the grown caches. */
export function decoder(weights: Weights, { width, decoderLayers, vocabulary }: Dimensions): Layers {
  const net = new Layers(weights);
  const heads = width / HEAD_WIDTH;
  const tokens = net.input('tokens', ELEMENT.int64);
  const cache = (name: string): { given: string; grown: string[] } => ({
    given: net.input(name, ELEMENT.float),
    grown: [],
  });
  const keys = cache('keys');
  const values = cache('values');
  const heardKeys = net.input('heard_keys', ELEMENT.float);
  const heardValues = net.input('heard_values', ELEMENT.float);
  const offset = net.input('offset', ELEMENT.int64);
  const end = net.op('Add', [offset, net.op('Shape', [tokens], { start: 1 })]);
  const zero = net.integers(0);
  const slice = (value: string, axis: number, from: string, to: string): string =>
    net.op('Slice', [value, from, to, net.integers(axis)]);

  const embedding = net.matrix('decoder.embed_tokens.weight');
  const bytes = net.op('Cast', [net.op('Gather', [embedding.bytes, tokens])], { to: ELEMENT.float });
  const steps = net.op('Sub', [bytes, net.tensor(ELEMENT.float, [], () => Float32Array.of(ZERO))]);
  const scales = net.op('Unsqueeze', [net.op('Gather', [embedding.scales, tokens]), net.integers(3)]);
  let state = net.op('Reshape', [net.op('Mul', [steps, scales]), net.integers(1, -1, width)]);
  state = net.op('Add', [state, slice(net.floats('decoder.embed_positions.weight'), 0, offset, end)]);

  const noLookingAhead = net.tensor(ELEMENT.float, [1, 1, TEXT_POSITIONS, TEXT_POSITIONS], () =>
    Float32Array.from({ length: TEXT_POSITIONS ** 2 }, (_, at) =>
      at % TEXT_POSITIONS > at / TEXT_POSITIONS ? NEVER : 0,
    ),
  );
  const mask = slice(slice(noLookingAhead, 2, offset, end), 3, zero, end);

  for (const [index, layer] of names('decoder', decoderLayers).entries()) {
    const ownPart = (value: string): string => slice(value, 0, net.integers(index), net.integers(index + 1));
    const grow = ({ given, grown }: typeof keys, latest: string): string => {
      const earlier = net.op('Squeeze', [slice(ownPart(given), 2, zero, offset), zero]);
      const all = net.op('Concat', [earlier, latest], { axis: 1 });
      grown.push(net.op('Unsqueeze', [all, zero]));
      return all;
    };
    state = net.attention(state, `${layer}.self_attn`, heads, (normal) => [
      grow(keys, net.linear(normal, `${layer}.self_attn.k_proj`)),
      grow(values, net.linear(normal, `${layer}.self_attn.v_proj`)),
      mask,
    ]);
    state = net.attention(state, `${layer}.encoder_attn`, heads, () => [ownPart(heardKeys), ownPart(heardValues)]);
    state = net.feedForward(state, layer);
  }

  const noControls = net.tensor(ELEMENT.float, [vocabulary], () => new Float32Array(vocabulary).fill(NEVER, END + 1));
  net.output(net.op('Add', [net.times(net.norm(state, 'decoder.layer_norm'), embedding), noControls]));
  for (const { grown } of [keys, values]) net.output(net.op('Concat', grown, { axis: 0 }));
  return net;
}

export function metadata({ mels, width, decoderLayers, vocabulary }: Dimensions): Record<string, string | number> {
  // Version 3 added a language, which moved the controls after it along.
  const translate = 50_358 + vocabulary - MULTILINGUAL_VOCABULARY;
  return {
    model_type: 'whisper',
    n_mels: mels,
    n_text_layer: decoderLayers,
    n_text_ctx: TEXT_POSITIONS,
    n_text_state: width,
    n_vocab: vocabulary,
    is_multilingual: 1,
    all_language_codes: Object.keys(LANGUAGES).join(),
    all_language_tokens: Object.values(LANGUAGES).join(),
    sot_sequence: [START, LANGUAGES.en, translate + 1].join(),
    sot: START,
    eot: END,
    blank_id: 220,
    translate,
    transcribe: translate + 1,
    no_speech: translate + 4,
    no_timestamps: translate + 5,
  };
}
