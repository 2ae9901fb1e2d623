interface Fields {
  /** Each with the name of its field. */
  numbers: [string, number][];
  sentences: string[];
  /** As "2027-06". */
  months: string[];
  /** The user's own words. */
  names: string[];
}

/** A chart's points, the table of years and the seed are never quoted, and would let a great many invented figures through. */
const UNQUOTED = new Set(['curve', 'years', 'seed']);

/** All that a part of the state holds, at any depth. */
export function fieldsOf(root: unknown): Fields {
  const found: Fields = { numbers: [], sentences: [], months: [], names: [] };
  const visit = (value: unknown, key: string): void => {
    if (typeof value === 'number') found.numbers.push([key, value]);
    else if (typeof value === 'string') {
      if (key === 'name' || key === 'payee') found.names.push(value);
      else if (/^\d{4}-\d\d$/.test(value)) found.months.push(value);
      else found.sentences.push(value);
    } else if (Array.isArray(value)) for (const item of value) visit(item, key);
    else if (typeof value === 'object' && value !== null) {
      for (const [field, inner] of Object.entries(value)) if (!UNQUOTED.has(field)) visit(inner, field);
    }
  };
  visit(root, '');
  return found;
}
