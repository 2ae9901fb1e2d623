import { create } from 'qrcode';
import { useMemo, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Line } from '../../../shared/tasks/tasks.ts';
import { Lines } from '../../components/payments/lines.tsx';
import { SettleControls } from '../../components/payments/settle-controls.tsx';
import './upi-qr.css';

/** The clear border that a scanner needs, in modules. */
const QUIET = 4;

function Qr({ text }: { text: string }): ReactNode {
  const { side, path } = useMemo(() => {
    const { size, data } = create(text).modules;
    const squares = Array.from(data, (dark, at) =>
      dark ? `M${String(QUIET + (at % size))} ${String(QUIET + Math.floor(at / size))}h1v1h-1z` : '',
    );
    return { side: String(size + 2 * QUIET), path: squares.join('') };
  }, [text]);
  // Black on white in either theme, since not every scanner reads the reverse.
  return (
    <svg
      role="img"
      aria-label={t`QR code for this UPI payment`}
      viewBox={`0 0 ${side} ${side}`}
      shapeRendering="crispEdges"
    >
      <rect width={side} height={side} fill="white" />
      <path d={path} fill="black" />
    </svg>
  );
}

/** The code goes once its task is settled, so that it is not paid twice. */
export function UpiQr({ link, lines, taskId }: { link: string; lines: Line[]; taskId: string }): ReactNode {
  return (
    <>
      <div className="panel upi-qr">
        <Qr text={link} />
        <Lines lines={lines} />
      </div>
      <SettleControls taskId={taskId} />
    </>
  );
}
