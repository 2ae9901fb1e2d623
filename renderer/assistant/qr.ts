import jsQR from 'jsqr';

/** Of the longer side, in pixels. A photograph reads best when it is small, and a small code on a page when it is not. */
const SIZES = [1000, 500, 2000];
/** A picture that is cropped to its code lacks the margin that a reader needs. */
const MARGIN = 16;

/** What the QR code in a picture says. */
export async function qrIn(picture: ImageBitmap): Promise<string | undefined> {
  for (const size of SIZES) {
    const scale = size / Math.max(picture.width, picture.height);
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    const canvas = new OffscreenCanvas(width + 2 * MARGIN, height + 2 * MARGIN);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) return undefined;
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, MARGIN, MARGIN, width, height);
    const code = jsQR(context.getImageData(0, 0, canvas.width, canvas.height).data, canvas.width, canvas.height);
    if (code?.data) return code.data;
    await new Promise((resolve) => setTimeout(resolve)); // lets the window draw
  }
  return undefined;
}
