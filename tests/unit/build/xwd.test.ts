import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { xwdToPng } from '../../../build/machine/xwd.ts';

/** One pixel wide and two high, with padded lines, after a window name and two colour entries. */
function dump(bitsPerPixel) {
  const header = Buffer.alloc(108 + 2 * 12);
  const fields = { 0: 108, 16: 1, 20: 2, 44: bitsPerPixel, 48: 8, 76: 2 };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32BE(value, Number(offset));
  return Buffer.concat([header, Buffer.from([3, 2, 1, 0, 9, 9, 9, 9, 6, 5, 4, 0, 9, 9, 9, 9])]);
}

test('a screen dump becomes a PNG with the same pixels', () => {
  const { width, height, data } = decode(xwdToPng(dump(32)));
  expect({ width, height, data: [...data] }).toEqual({ width: 1, height: 2, data: [1, 2, 3, 4, 5, 6] });
});

test('another pixel format is refused, not garbled', () => {
  expect(() => xwdToPng(dump(16))).toThrow('32-bit');
});
