// Writes an ONNX model. The format is protocol buffers, and the numbers below are the fields of onnx.proto.
import { open } from 'node:fs/promises';

export const ELEMENT = { float: 1, uint8: 2, int64: 7 } as const;
type Element = (typeof ELEMENT)[keyof typeof ELEMENT];
type Data = Float32Array | Uint8Array | BigInt64Array;
type Attributes = Record<string, number | number[]>;

const IR_VERSION = 8;
const OPSET = 17;
/** ONNX Runtime's own operators, which are much quicker than the same sums spelt out. */
const RUNTIME = { domain: 'com.microsoft', operators: ['Gelu', 'MatMulNBits', 'MultiHeadAttention'] };
const ATTRIBUTE = { int: 2, ints: 7 };

function varint(value: number): Buffer {
  const bytes = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 0x7fn; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80);
  return Buffer.from([...bytes, Number(rest)]);
}

function integer(field: number, value: number): Buffer {
  return Buffer.concat([varint(field << 3), varint(value)]);
}

function nested(field: number, ...parts: (string | Uint8Array)[]): Buffer {
  const bytes = parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part));
  const length = bytes.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([varint((field << 3) | 2), varint(length), ...bytes]);
}

function attribute([name, value]: [string, number | number[]]): Buffer {
  const body = Array.isArray(value)
    ? [integer(20, ATTRIBUTE.ints), ...value.map((each) => integer(8, each))]
    : [integer(20, ATTRIBUTE.int), integer(3, value)];
  return nested(5, nested(1, name), ...body);
}

/** Each method that makes a value returns its name, for the next operator to take. */
export class Graph {
  readonly #parts: Buffer[] = [nested(2, 'whisper')];
  readonly #tensors: (() => Promise<Buffer>)[] = [];
  #values = 0;

  input(name: string, element: Element): string {
    this.#declare(11, name, element);
    return name;
  }

  output(value: string): void {
    this.#declare(12, value, ELEMENT.float);
  }

  /** `data` is called as the file is written, in the order of these calls, so that one tensor is in memory at a time. */
  tensor(element: Element, shape: readonly number[], data: () => Data | Promise<Data>): string {
    const name = this.#newName();
    this.#tensors.push(async () => {
      const { buffer, byteOffset, byteLength } = await data();
      const raw = nested(9, new Uint8Array(buffer, byteOffset, byteLength));
      return nested(5, ...shape.map((side) => integer(1, side)), integer(2, element), nested(8, name), raw);
    });
    return name;
  }

  integers(...values: number[]): string {
    return this.tensor(ELEMENT.int64, [values.length], () => BigInt64Array.from(values, BigInt));
  }

  /** An empty name skips an optional input. */
  op(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const name = this.#newName();
    this.#parts.push(
      nested(
        1,
        ...inputs.map((input) => nested(1, input)),
        nested(2, name),
        nested(4, operator),
        ...Object.entries(attributes).map(attribute),
        nested(7, RUNTIME.operators.includes(operator) ? RUNTIME.domain : ''),
      ),
    );
    return name;
  }

  async write(path: string, metadata: Record<string, string | number> = {}): Promise<void> {
    await using file = await open(path, 'wx', 0o600);
    await file.appendFile(
      Buffer.concat([
        integer(1, IR_VERSION),
        nested(8, integer(2, OPSET)),
        nested(8, nested(1, RUNTIME.domain), integer(2, 1)),
        ...Object.entries(metadata).map(([key, value]) => nested(14, nested(1, key), nested(2, String(value)))),
        nested(7, ...this.#parts),
      ]),
    );
    // A reader merges a field that comes again, so the graph can be added to.
    for (const tensor of this.#tensors) await file.appendFile(nested(7, await tensor()));
    await file.sync();
  }

  #declare(field: number, name: string, element: Element): void {
    this.#parts.push(nested(field, nested(1, name), nested(2, nested(1, integer(1, element)))));
  }

  #newName(): string {
    return `v${this.#values++}`;
  }
}
