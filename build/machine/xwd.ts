import { encode } from 'fast-png';

/** Offsets of the big-endian 32-bit fields in an X Window Dump's header (X11/XWDFile.h). */
const FIELD = { headerSize: 0, width: 16, height: 20, byteOrder: 28, bitsPerPixel: 44, bytesPerLine: 48, colours: 76 };
const COLOUR_ENTRY_BYTES = 12;
const LEAST_SIGNIFICANT_FIRST = 0;

export interface Pixels {
  width: number;
  height: number;
  /** Red, green and blue, row by row. */
  data: Buffer;
}

/** Reads the dump that Xvfb keeps of a 24-bit screen. */
export function xwdPixels(dump: Buffer): Pixels {
  const field = (name: keyof typeof FIELD): number => dump.readUInt32BE(FIELD[name]);
  if (field('bitsPerPixel') !== 32 || field('byteOrder') !== LEAST_SIGNIFICANT_FIRST) {
    throw new Error('Only screens with 32-bit little-endian pixels can be captured.');
  }
  const width = field('width');
  const height = field('height');
  const bytesPerLine = field('bytesPerLine');
  const firstPixel = field('headerSize') + field('colours') * COLOUR_ENTRY_BYTES;

  const data = Buffer.alloc(width * height * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      data.writeUIntBE(dump.readUIntLE(firstPixel + y * bytesPerLine + x * 4, 3), (y * width + x) * 3, 3);
    }
  }
  return { width, height, data };
}

export function xwdToPng(dump: Buffer): Uint8Array {
  return encode({ ...xwdPixels(dump), channels: 3 });
}
