import { decode, encode } from 'fast-png';
import { findPrivate } from '../../../shared/privacy/private-data.ts';
import type { DrawnWord } from './in-page/exposure.ts';
import type { ElementBox } from './page-state.ts';

declare const covered: unique symbol;

/** What the bank view shows, with everything private painted over. A model can be sent no other kind of image. */
export interface Screenshot {
  readonly [covered]: true;
  /** At the screen's own scale and the page's zoom, so a CSS pixel may be more or less than one of its pixels. */
  png: Buffer;
  /** Of the view, in CSS pixels. */
  width: number;
  height: number;
}

/** What must be painted over in a view, in CSS pixels. */
export interface Covering {
  width: number;
  height: number;
  boxes: ElementBox[];
}

/** The level of red, green and blue: a grey that shows on light and dark pages. */
export const PAINT = 0x77;
/** Glyphs overhang their boxes a little: by this many CSS pixels, or pixels of the picture if those are larger. */
const BLEED = 2;
/** How far apart, in their own heights, two words on a line may be and still be parts of one number. */
const NEAR = 2.5;

function gapBetween(before: DrawnWord | undefined, word: DrawnWord): string {
  const [left, right] = [before?.boxes.at(-1), word.boxes[0]];
  if (!left || !right) return '';
  const sameLine = right.y < left.y + left.height && left.y < right.y + right.height;
  const distance = right.x - left.x - left.width;
  if (!sameLine) return '\n';
  if (Math.abs(distance) < 1.5) return '';
  return Math.abs(distance) <= NEAR * right.height ? ' ' : '\n';
}

function privateWords(
  words: DrawnWord[],
  gap: (before: DrawnWord | undefined, word: DrawnWord) => string,
): DrawnWord[] {
  let text = '';
  const placed = words.map((word, index) => {
    const start = (text += gap(words[index - 1], word)).length;
    return { word, start, end: (text += word.text).length };
  });
  const isPrivate = new Uint8Array(text.length);
  for (const { start, end } of findPrivate(text)) isPrivate.fill(1, start, end);
  return placed.filter(({ start, end }) => isPrivate.subarray(start, end).includes(1)).map(({ word }) => word);
}

/** Whether a short number would be private after these words, as after "Account number". */
function nameSomethingPrivate(words: DrawnWord[]): boolean {
  const text = `${words.map((word) => word.text).join(' ')} 12345`;
  return !/\d$/.test(words.at(-1)?.text ?? '') && findPrivate(text).at(-1)?.end === text.length;
}

/** The words are read as they are laid out and as they are marked up, since either may be what joins a number's parts. */
export function privateBoxes(all: DrawnWord[]): ElementBox[] {
  const words = all.filter((word) => !word.drawing);
  const asMarkedUp = (_before: DrawnWord | undefined, word: DrawnWord): string =>
    word.joined ? '' : word.opens ? '\n' : ' ';
  const underHeading = words.filter(({ text, headings = [] }) =>
    headings.some((heading) => findPrivate(`| ${heading}\n| ${text}`).some(({ end }) => end > heading.length + 2)),
  );
  const drawings = all.filter(
    (word, index) => word.drawing && nameSomethingPrivate(all.slice(Math.max(0, index - 4), index)),
  );
  return [...privateWords(words, gapBetween), ...privateWords(words, asMarkedUp), ...underHeading, ...drawings].flatMap(
    (word) => word.boxes,
  );
}

/** Undefined unless the screenshot is of the view that was measured. */
export function paintOver(screenshot: Buffer, { width, height, boxes }: Covering): Screenshot | undefined {
  const image = decode(screenshot);
  const { data, channels } = image;
  const scale = image.width / width;
  const bleed = BLEED * Math.max(scale, 1);
  if (image.depth !== 8 || channels < 3 || Math.abs(image.height - height * scale) > bleed) return undefined;
  const pixel = (at: number, limit: number): number => Math.min(Math.max(Math.round(at), 0), limit);
  for (const box of boxes) {
    const left = pixel(box.x * scale - bleed, image.width);
    const right = pixel((box.x + box.width) * scale + bleed, image.width);
    const bottom = pixel((box.y + box.height) * scale + bleed, image.height);
    for (let y = pixel(box.y * scale - bleed, image.height); y < bottom; y++) {
      const [from, to] = [(y * image.width + left) * channels, (y * image.width + right) * channels];
      data.fill(PAINT, from, to);
      if (channels === 4) for (let alpha = from + 3; alpha < to; alpha += 4) data[alpha] = 0xff;
    }
  }
  return {
    png: Buffer.from(encode({ width: image.width, height: image.height, data, channels })),
    width,
    height,
  } as Screenshot;
}
