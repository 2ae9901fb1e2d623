// Rewrites a SmolLM3 or Llama checkpoint, as its makers publish it, in the file format that llama.cpp reads.
import { open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const ALIGNMENT = 32;
const TYPE = { u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPE = { f32: 0, bf16: 30 };
const TOKEN_TYPE = { normal: 1, control: 3, added: 4, unused: 5 };
const PRE_TOKENIZERS = { smollm3: 'smaug-bpe', llama: 'smollm' };
const NAMES = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  lm_head: 'output',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
};

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const string = (text: string) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const aligned = (size: number) => Math.ceil(size / ALIGNMENT) * ALIGNMENT;
const ENCODERS = { u32, i32: u32, f32, string, bool: (value: boolean) => Buffer.of(Number(value)) };

function entry(key: string, type: keyof typeof ENCODERS, value): Buffer {
  const body = Array.isArray(value)
    ? [u32(TYPE.array), u32(TYPE[type]), u64(value.length), Buffer.concat(value.map((each) => ENCODERS[type](each)))]
    : [u32(TYPE[type]), ENCODERS[type](value)];
  return Buffer.concat([string(key), ...body]);
}

async function metadata(folder: string, config): Promise<Buffer[]> {
  const json = async (name: string) => JSON.parse(await readFile(join(folder, name), 'utf8'));
  const [{ model, added_tokens }, settings] = await Promise.all([
    json('tokenizer.json'),
    json('tokenizer_config.json'),
  ]);
  const tokens = Array.from({ length: config.vocab_size }, (_, id) => [`[PAD${id}]`, TOKEN_TYPE.unused]);
  for (const [text, id] of Object.entries(model.vocab)) tokens[id] = [text, TOKEN_TYPE.normal];
  for (const { id, content, special } of added_tokens)
    tokens[id] = [content, special ? TOKEN_TYPE.control : TOKEN_TYPE.added];
  const texts = tokens.map(([text]) => text);
  const kinds = tokens.map(([, kind]) => kind);
  const merges = model.merges.map((pair) => [pair].flat().join(' '));
  const template = settings.chat_template ?? (await readFile(join(folder, 'chat_template.jinja'), 'utf8'));
  const family = config.model_type;
  return [
    entry('general.architecture', 'string', family),
    entry(`${family}.context_length`, 'u32', config.max_position_embeddings),
    entry(`${family}.embedding_length`, 'u32', config.hidden_size),
    entry(`${family}.block_count`, 'u32', config.num_hidden_layers),
    entry(`${family}.feed_forward_length`, 'u32', config.intermediate_size),
    entry(`${family}.attention.head_count`, 'u32', config.num_attention_heads),
    entry(`${family}.attention.head_count_kv`, 'u32', config.num_key_value_heads),
    entry(`${family}.attention.layer_norm_rms_epsilon`, 'f32', config.rms_norm_eps),
    entry(`${family}.rope.freq_base`, 'f32', config.rope_theta),
    entry('tokenizer.ggml.model', 'string', 'gpt2'),
    entry('tokenizer.ggml.pre', 'string', PRE_TOKENIZERS[family]),
    entry('tokenizer.ggml.tokens', 'string', texts),
    entry('tokenizer.ggml.token_type', 'i32', kinds),
    entry('tokenizer.ggml.merges', 'string', merges),
    entry('tokenizer.ggml.eos_token_id', 'u32', texts.indexOf(settings.eos_token)),
    entry('tokenizer.ggml.add_bos_token', 'bool', false),
    entry('tokenizer.chat_template', 'string', template),
  ];
}

async function tensorsIn(path: string) {
  await using file = await open(path);
  const size = Number((await file.read(Buffer.alloc(8), 0, 8, 0)).buffer.readBigUInt64LE());
  const header = JSON.parse((await file.read(Buffer.alloc(size), 0, size, 8)).buffer.toString());
  delete header.__metadata__;
  return Object.entries(header).map(
    ([
      key,
      {
        dtype,
        shape,
        data_offsets: [from, to],
      },
    ]) => {
      const part = key.split('.').at(-2);
      if (dtype !== 'BF16' || !NAMES[part]) throw new Error(`${key} (${dtype}) is not a tensor that can be converted.`);
      const layer = /layers\.(\d+)/.exec(key)?.[1];
      const name = `${layer === undefined ? '' : `blk.${layer}.`}${NAMES[part]}.weight`;
      return { path, name, part, shape, start: 8 + size + from, bytes: to - from, widened: shape.length === 1 };
    },
  );
}

/** A head's rotary pairs are rows i and i + half in the checkpoint, and neighbours in llama.cpp. */
function interleave(data: Buffer, rows: number, heads: number): Buffer {
  const [width, each] = [data.length / rows, rows / heads];
  return Buffer.concat(
    Array.from({ length: rows }, (_, row) => {
      const within = row % each;
      const from = row - within + (within % 2) * (each / 2) + Math.floor(within / 2);
      return data.subarray(from * width, (from + 1) * width);
    }),
  );
}

async function contents({ path, part, shape, start, bytes, widened }, config): Promise<Buffer> {
  await using file = await open(path);
  const { buffer: data } = await file.read(Buffer.alloc(bytes), 0, bytes, start);
  if (widened)
    return Buffer.from(Uint32Array.from({ length: shape[0] }, (_, at) => data.readUInt16LE(2 * at) << 16).buffer);
  const heads = { q_proj: config.num_attention_heads, k_proj: config.num_key_value_heads }[part];
  return heads ? interleave(data, shape[0], heads) : data;
}

export async function convertToGguf(folder: string, target: string): Promise<void> {
  const config = JSON.parse(await readFile(join(folder, 'config.json'), 'utf8'));
  if (!PRE_TOKENIZERS[config.model_type]) throw new Error(`A ${config.model_type} model cannot be converted.`);
  const shards = (await readdir(folder)).filter((name) => name.endsWith('.safetensors'));
  const tensors = (await Promise.all(shards.map((name) => tensorsIn(join(folder, name))))).flat();
  const entries = await metadata(folder, config);
  let offset = 0;
  const index = tensors.flatMap(({ name, shape, bytes, widened }) => {
    const at = offset;
    offset += aligned(widened ? 2 * bytes : bytes);
    return [
      string(name),
      u32(shape.length),
      ...shape.toReversed().map(u64),
      u32(TENSOR_TYPE[widened ? 'f32' : 'bf16']),
      u64(at),
    ];
  });

  await using out = await open(target, 'w');
  const write = (data: Buffer) => out.writev([data, Buffer.alloc(aligned(data.length) - data.length)]);
  await write(
    Buffer.concat([Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(entries.length), ...entries, ...index]),
  );
  for (const tensor of tensors) await write(await contents(tensor, config));
}
