import { ELEMENT, Graph } from './onnx.ts';
import type { StoredTensor } from './safetensors.ts';

/** Weights are kept as bytes around 128, with one scale for each block of this many. */
export const BLOCK = 64;
export const ZERO = 128;

export type Weights = (name: string) => StoredTensor;

export interface Matrix {
  rows: number;
  columns: number;
  bytes: string;
  scales: string;
}

export function quantise(values: Float32Array): { bytes: Uint8Array; scales: Float32Array } {
  const bytes = new Uint8Array(values.length);
  const scales = new Float32Array(values.length / BLOCK);
  for (let from = 0; from < values.length; from += BLOCK) {
    let largest = 0;
    for (let at = from; at < from + BLOCK; at++) largest = Math.max(largest, Math.abs(values[at] ?? 0));
    scales[from / BLOCK] = largest / 127;
    const steps = largest > 0 ? 127 / largest : 0;
    for (let at = from; at < from + BLOCK; at++) bytes[at] = ZERO + Math.round((values[at] ?? 0) * steps);
  }
  return { bytes, scales };
}

/** A graph that can take a transformer's layers from a checkpoint, by their names there. */
export class Layers extends Graph {
  readonly #weights: Weights;

  constructor(weights: Weights) {
    super();
    this.#weights = weights;
  }

  floats(name: string): string {
    const { shape, values } = this.#weights(name);
    return this.tensor(ELEMENT.float, shape, values);
  }

  matrix(name: string): Matrix {
    const { shape, values } = this.#weights(name);
    const [rows = 0, columns = 0] = shape;
    let scales: Float32Array;
    return {
      rows,
      columns,
      bytes: this.tensor(ELEMENT.uint8, [rows, columns / BLOCK, BLOCK], async () => {
        const quantised = quantise(await values());
        ({ scales } = quantised);
        return quantised.bytes;
      }),
      scales: this.tensor(ELEMENT.float, [rows, columns / BLOCK], () => scales),
    };
  }

  /** Accuracy level 4 does the sums in 8 bits too. */
  times(input: string, { rows, columns, bytes, scales }: Matrix): string {
    const attributes = { K: columns, N: rows, bits: 8, block_size: BLOCK, accuracy_level: 4 };
    return this.op('MatMulNBits', [input, bytes, scales], attributes);
  }

  linear(input: string, name: string): string {
    const product = this.times(input, this.matrix(`${name}.weight`));
    return name.endsWith('k_proj') ? product : this.op('Add', [product, this.floats(`${name}.bias`)]);
  }

  norm(input: string, name: string): string {
    return this.op('LayerNormalization', [input, this.floats(`${name}.weight`), this.floats(`${name}.bias`)]);
  }

  convolution(input: string, name: string, stride: number): string {
    const inputs = [input, this.floats(`${name}.weight`), this.floats(`${name}.bias`)];
    return this.op('Gelu', [this.op('Conv', inputs, { pads: [1, 1], strides: [stride] })]);
  }

  /** `attendTo` is given the normalised input, and returns the keys, the values and any mask. */
  attention(
    input: string,
    name: string,
    heads: number,
    attendTo: (normal: string) => [keys: string, values: string, mask?: string],
  ): string {
    const normal = this.norm(input, `${name}_layer_norm`);
    const [keys, values, mask = ''] = attendTo(normal);
    const inputs = [this.linear(normal, `${name}.q_proj`), keys, values, '', '', mask];
    const mixed = this.op('MultiHeadAttention', inputs, { num_heads: heads });
    return this.op('Add', [input, this.linear(mixed, `${name}.out_proj`)]);
  }

  feedForward(input: string, layer: string): string {
    const wide = this.op('Gelu', [this.linear(this.norm(input, `${layer}.final_layer_norm`), `${layer}.fc1`)]);
    return this.op('Add', [input, this.linear(wide, `${layer}.fc2`)]);
  }
}
