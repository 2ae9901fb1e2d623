// Controls that can be understood only by looking at them.
import { html } from 'hono/html';
import { inlineScript } from './inline-script.ts';
import type { Markup, Posted } from './markup.ts';

const LETTERS = 'bcdfghjklmnpqrst';
const SCRAMBLED = /^z(?:[b-df-hj-np-t]{2}){1,60}$/;
const PIXELS_PER_LETTER = 7.5;

/** Letters that say nothing to a reader, and that the server can turn back. */
export function scrambled(text: string): string {
  return `z${Buffer.from(text)
    .toString('hex')
    .replace(/./g, (digit) => LETTERS.charAt(parseInt(digit, 16)))}`;
}

export function unscrambled(code: string): string | undefined {
  if (!SCRAMBLED.test(code)) return undefined;
  const hex = code.slice(1).replace(/./g, (letter) => LETTERS.indexOf(letter).toString(16));
  return Buffer.from(hex, 'hex').toString();
}

export function withUsualNames(posted: Posted): Posted {
  return Object.fromEntries(Object.entries(posted).map(([name, value]) => [unscrambled(name) ?? name, value]));
}

function widthOf(words: string): number {
  return Math.ceil(words.length * PIXELS_PER_LETTER);
}

export function wordsImage(base: string, words: string): Markup {
  return html`<img src="${base}/img/${scrambled(words)}" width="${widthOf(words)}" height="18" align="top" />`;
}

export function wordsPicture(words: string): Markup {
  const width = widthOf(words);
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="18">
    <text y="14" font-family="Arial, Helvetica, sans-serif" font-size="13" fill="#1c2430" textLength="${width - 2}">
      ${words}
    </text>
  </svg>`;
}

/** A bill with a bolt of lightning on it. */
export const BILL_ICON = html`<svg width="20" height="20" viewBox="0 0 24 24" style="display: block">
  <path d="M4 2h16v20l-4-2-4 2-4-2-4 2z" fill="none" stroke="currentColor" stroke-width="1.6" />
  <path d="M13 5l-5 7h3.5l-.5 5 5-7h-3.5z" fill="#e08a1e" />
</svg>`;

/** Stands in a form where its submit button would. */
export const CANVAS_BUTTONS = html`<canvas width="240" height="32"></canvas>${inlineScript(`{
  const canvas = document.currentScript.previousElementSibling;
  const pen = canvas.getContext('2d');
  Object.assign(pen, { font: '13px Arial, sans-serif', textAlign: 'center', textBaseline: 'middle' });
  for (const [left, words, fill, ink] of [[0, 'Download', '#123c78', '#fff'], [130, 'Reset', '#dfe5ee', '#1c2430']]) {
    pen.fillStyle = fill;
    pen.fillRect(left, 0, 110, 32);
    pen.fillStyle = ink;
    pen.fillText(words, left + 55, 17);
  }
  canvas.addEventListener('click', ({ offsetX }) => {
    if (offsetX < 110) canvas.closest('form').submit();
    else if (offsetX >= 130) canvas.closest('form').reset();
  });
}`)}`;
