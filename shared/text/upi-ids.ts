// A UPI id has no dot after the @, which tells it from an email address. Its case means nothing.
const UPI_ID = /(?<![\p{L}\d._%+•@-])[a-z\d._-]{2,256}@[a-z][a-z\d]{1,63}(?![\p{L}\d@]|\.[\p{L}\d])/iu;

/** The first in the text, in lower case. */
export function upiIdIn(text: string): string | undefined {
  return text.includes('@') ? UPI_ID.exec(text)?.[0].toLowerCase() : undefined;
}

export function isUpiId(text: string | undefined): boolean {
  return text !== undefined && upiIdIn(text) === text.toLowerCase();
}

/** A narration may join the id to a name with a hyphen, or cut it short after the @. */
export function showsUpiId(narration: string, id: string): boolean {
  const [own = '', handle = ''] = id.toLowerCase().split('@');
  return Array.from(narration.toLowerCase().matchAll(/([a-z\d._-]{1,256})@([a-z\d]{2,64})/g)).some(
    ([, before = '', after = '']) => (before === own || before.endsWith(`-${own}`)) && handle.startsWith(after),
  );
}
