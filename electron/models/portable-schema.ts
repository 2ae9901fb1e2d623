import { z } from 'zod';

type Source = z.core.JSONSchema.JSONSchema;

/** The part of JSON Schema that Gemini, OpenAI's strict mode, Ollama and llama.cpp all take. */
export interface PortableSchema {
  type?: string;
  description?: string;
  enum?: (string | number)[];
  properties?: Record<string, PortableSchema>;
  required?: string[];
  additionalProperties?: false;
  items?: PortableSchema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  anyOf?: PortableSchema[];
}

/** A server unrolls a list's bounds into its grammar, and refuses one that grows too large. */
const MAX_ENFORCED_ITEMS = 16;

/** Rules that some service cannot enforce. The model is told of them, and the answer is checked here. */
const TOLD = ['minLength', 'maxLength', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'format'] as const;

/**
 * Throws for a schema that no service could enforce: a recursive one, a record, an intersection, `any`. A schema's choices
 * and descriptions can come from a page, so they pass through `redact`.
 */
export function portableSchema(schema: z.ZodType, redact: (text: string) => string): PortableSchema {
  const root = z.toJSONSchema(schema, { io: 'input', cycles: 'throw', reused: 'inline' });

  function convert(source: Source | boolean | undefined): PortableSchema {
    if (typeof source !== 'object') throw new Error('A model’s answer needs a type for each of its parts.');
    const { $ref, ...own } = source;
    if ($ref) return convert({ ...root.$defs?.[$ref.replace('#/$defs/', '')], ...own });
    const { description, ...rest } = source;
    const choices = alternatives(rest);
    const shape = choices ? anyOf(choices.map(convert)) : typed(rest);
    const told = [description && redact(description), shape.description].filter(Boolean).join(' ');
    return told ? { ...shape, description: told } : shape;
  }

  function typed(source: Source): PortableSchema {
    const { type } = source;
    if (typeof type !== 'string') throw new Error('A model’s answer needs a type for each of its parts.');
    const shape: PortableSchema = { type };
    const notes = TOLD.flatMap((rule) => (source[rule] === undefined ? [] : `${rule} ${String(source[rule])}`));
    if (source.pattern && !source.format) notes.push(`pattern ${source.pattern}`);

    const values = source.const === undefined ? source.enum : [source.const];
    if (values && type === 'boolean') notes.push(values.join(' or '));
    else if (values && type !== 'null')
      shape.enum = values.map((one) => (typeof one === 'number' ? one : redact(String(one))));

    for (const bound of ['minimum', 'maximum'] as const) {
      const value = source[bound];
      if (value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER) shape[bound] = value;
    }
    for (const bound of ['minItems', 'maxItems'] as const) {
      const value = source[bound];
      if (value !== undefined && value <= MAX_ENFORCED_ITEMS) shape[bound] = value;
      else if (value !== undefined) notes.push(`${bound} ${value}`);
    }
    if (type === 'array') {
      const rest = source.items === false ? [] : [source.items ?? []].flat();
      shape.items = anyOf([...(source.prefixItems ?? []), ...rest].map(convert));
    }
    if (type === 'object') {
      if (!source.properties) throw new Error('A model’s answer cannot hold a record. Ask for a list.');
      Object.assign(shape, closed(Object.entries(source.properties).map(([name, part]) => [name, convert(part)])));
    }
    return notes.length > 0 ? { ...shape, description: `(${notes.join(', ')})` } : shape;
  }

  return convert(root);
}

/** An object with just these fields, all required. */
export function closed(fields: [string, PortableSchema][]): PortableSchema {
  const required = fields.map(([name]) => name);
  return { type: 'object', properties: Object.fromEntries(fields), required, additionalProperties: false };
}

function alternatives(source: Source): Source[] | undefined {
  if (Array.isArray(source.type)) return source.type.map((type) => (type === 'null' ? { type } : { ...source, type }));
  if (source.enum && !source.type) {
    return source.enum.map((value) =>
      value === null ? { type: 'null' } : { type: typeof value as 'string' | 'number' | 'boolean', const: value },
    );
  }
  return source.anyOf ?? source.oneOf;
}

function anyOf(choices: PortableSchema[]): PortableSchema {
  const flat = choices.flatMap((choice) => (choice.anyOf && !choice.description ? choice.anyOf : [choice]));
  const distinct = [...new Map(flat.map((choice) => [JSON.stringify(choice), choice])).values()];
  const [first] = distinct;
  if (!first) throw new Error('A model’s answer needs a type for each of its parts.');
  return distinct.length === 1 ? first : { anyOf: distinct };
}
