import type { ReactNode } from 'react';

const WIDTH = 120;
const HEIGHT = 36;
const BUTTONS = [
  { words: 'Download', left: 0, fill: '#7c1d2b', ink: '#fff' },
  { words: 'Reset', left: 136, fill: '#ece5e2', ink: '#7c1d2b' },
] as const;

function draw(canvas: HTMLCanvasElement | null): void {
  const pen = canvas?.getContext('2d');
  if (!pen) return;
  pen.font = '600 14px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const { words, left, fill, ink } of BUTTONS) {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(left, 0, WIDTH, HEIGHT, 6);
    pen.fill();
    pen.fillStyle = ink;
    pen.fillText(words, left + WIDTH / 2, HEIGHT / 2 + 1);
  }
}

/** Two buttons that exist only as pixels. */
export function CanvasButtons({ on }: { on: Record<(typeof BUTTONS)[number]['words'], () => void> }): ReactNode {
  return (
    <canvas
      ref={draw}
      width={BUTTONS[1].left + WIDTH}
      height={HEIGHT}
      onClick={({ nativeEvent: { offsetX } }) => {
        const pressed = BUTTONS.find(({ left }) => offsetX >= left && offsetX < left + WIDTH);
        if (pressed) on[pressed.words]();
      }}
    />
  );
}
