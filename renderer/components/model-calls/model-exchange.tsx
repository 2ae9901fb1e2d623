import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { EXCHANGES_KEPT, type CallSummary } from '../../../shared/models/model-calls.ts';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { callFacts } from '../../wording/model-calls.ts';
import { Notice, Problem } from '../notice.tsx';
import { Busy, FailedInline } from '../placard.tsx';
import { Sentence } from '../sentence.tsx';

export function ModelExchange({ call }: { call: CallSummary }): ReactNode {
  return (
    <div className="stack model-exchange">
      <p className="soft small">
        <Sentence words={(slot) => t`Sent to ${slot} · ${callFacts(call)}`}>
          <bdi>{call.host}</bdi>
        </Sentence>
      </p>
      {call.problem !== null && (
        <Notice tone="error">
          <bdi>{call.problem}</bdi>
        </Notice>
      )}
      <Contents callId={call.id} />
    </div>
  );
}

function Contents({ callId }: { callId: number }): ReactNode {
  const { result, reload } = useLoaded(useCallback(() => invoke('models:exchange', { callId }), [callId]));
  if (!result) return <Busy text={t`Reading this call…`} />;
  if (!result.ok)
    return <FailedInline title={t`This call could not be read.`} text={result.message} onRetry={reload} />;
  if (!result.value) {
    return (
      <Notice tone="neutral">{t`Its text and picture are no longer kept. They go after ${EXCHANGES_KEPT.days} days, or sooner once newer ones fill ${EXCHANGES_KEPT.mebibytes} MB.`}</Notice>
    );
  }
  const { instructions, input, png, answer } = result.value;
  return (
    <>
      <Verbatim caption={t`Text sent`} text={input} />
      {png && <SentPicture png={png} />}
      <Verbatim caption={t`FinPilot’s instructions, sent with it`} text={instructions} />
      {answer === null ? (
        <p className="soft small">{t`No answer came.`}</p>
      ) : (
        <Verbatim caption={t`Answer`} text={answer} />
      )}
    </>
  );
}

function Verbatim({ caption, text }: { caption: string; text: string }): ReactNode {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <pre className="scrolls" role="group" aria-label={caption} tabIndex={0}>
        {text}
      </pre>
    </figure>
  );
}

/** On a canvas, so that the content security policy need not admit images from data: or blob: addresses. */
function SentPicture({ png }: { png: Uint8Array }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    createImageBitmap(new Blob([new Uint8Array(png)], { type: 'image/png' })).then(
      (bitmap) => {
        if (!canvas.current) return;
        canvas.current.width = bitmap.width;
        canvas.current.height = bitmap.height;
        canvas.current.getContext('2d')?.drawImage(bitmap, 0, 0);
        bitmap.close();
      },
      () => {
        setFailed(true);
      },
    );
  }, [png]);

  return (
    <figure>
      <figcaption>{t`Picture sent`}</figcaption>
      {failed ? (
        <Problem text={t`A picture was sent, but it cannot be drawn here.`} />
      ) : (
        <canvas ref={canvas} role="img" aria-label={t`The picture, exactly as it was sent`} />
      )}
    </figure>
  );
}
