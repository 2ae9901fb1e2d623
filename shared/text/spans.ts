/** A stretch of a text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

/** `spans` are in order and do not overlap. */
export function replaceSpans<S extends Span>(text: string, spans: S[], replacement: (span: S) => string): string {
  const pieces = spans.map((span, index) => text.slice(spans[index - 1]?.end ?? 0, span.start) + replacement(span));
  return pieces.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

/** In order, with those that overlap made one. */
export function joinSpans(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

/** Every script's digits stand in one unbroken run of tens, from a zero. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function plainCharacter(character: string): string {
  if (/\p{Nd}/u.test(character)) return asciiDigit(character);
  if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return '';
  if (/[\u093C\u0958-\u095F]/.test(character)) return character.normalize('NFD').replace('\u093C', '');
  if (/\p{Zs}/u.test(character)) return ' ';
  if (/[\p{Pd}−]/u.test(character)) return '-';
  return /[！-～]/.test(character) ? character.normalize('NFKC') : character;
}

/** The text with one spelling for digits, spaces, dashes and dotted Devanagari letters, and the way back to places in the original. */
export function fold(text: string): { plain: string; original: (span: Span) => Span } {
  const [pieces, starts, ends]: [string[], number[], number[]] = [[], [], []];
  const seen = new Map<string, string>();
  let at = 0;
  for (const character of text) {
    const piece = character < '\u0080' ? character : (seen.get(character) ?? plainCharacter(character));
    seen.set(character, piece);
    pieces.push(piece);
    for (let left = piece.length; left > 0; left--) {
      starts.push(at);
      ends.push(at + character.length);
    }
    at += character.length;
  }
  return {
    plain: pieces.join(''),
    original: ({ start, end }) => ({ start: starts[start] ?? 0, end: ends[end - 1] ?? 0 }),
  };
}
