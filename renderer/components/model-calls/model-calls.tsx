import { Check, ChevronDown, ChevronRight, CircleAlert, Square } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { CallQuery, CallSummary } from '../../../shared/models/model-calls.ts';
import { useAppStore } from '../../state/app-store.ts';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { costInWords, outcomeInWords, purposeOf } from '../../wording/model-calls.ts';
import { formatClock, formatDay } from '../../wording/time.ts';
import { Badge } from '../badge.tsx';
import { Button } from '../button.tsx';
import { ModelExchange } from './model-exchange.tsx';
import { Busy, FailedInline } from '../placard.tsx';
import './model-calls.css';

interface Props extends CallQuery {
  /** Goes above the calls, if there are any. */
  heading?: ReactNode;
  whenEmpty?: ReactNode;
}

/** Requests to a language model, newest first. Each unfolds to what was sent and what came back. */
export function ModelCalls({ taskId, before, heading, whenEmpty }: Props): ReactNode {
  const revision = useAppStore(({ app }) => `${app?.models?.callsRevision ?? 0} ${app?.sites?.currentId ?? ''}`);
  const load = useCallback(() => invoke('models:calls', { taskId, before }), [taskId, before]);
  const { result, reload } = useLoaded(load, revision);
  const [older, setOlder] = useState(false);

  // Most tasks make no call, and should not flash a spinner for it.
  if (!result) return heading ? null : <Busy text={t`Reading the calls…`} />;
  if (!result.ok)
    return <FailedInline title={t`The calls could not be read.`} text={result.message} onRetry={reload} />;
  const { calls, next } = result.value;
  if (calls.length === 0) return whenEmpty;
  return (
    <>
      {heading}
      <ul className="model-calls" aria-label={before === undefined ? t`Model calls` : t`Older model calls`}>
        {calls.map((call) => (
          <Call key={call.id} call={call} />
        ))}
      </ul>
      {next !== undefined && (
        <div className="row">
          <Button
            compact
            look="quiet"
            icon={older ? ChevronDown : ChevronRight}
            aria-expanded={older}
            onClick={() => {
              setOlder(!older);
            }}
          >
            {t`Older calls`}
          </Button>
        </div>
      )}
      {next !== undefined && older && <ModelCalls taskId={taskId} before={next} />}
    </>
  );
}

function Call({ call }: { call: CallSummary }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const { at, model, outcome } = call;
  const label = outcomeInWords(outcome);
  const neutral = outcome === 'stopped' || outcome === 'unanswered';
  return (
    <li>
      <button
        type="button"
        aria-expanded={unfolded}
        onClick={() => {
          setUnfolded(!unfolded);
        }}
      >
        {unfolded ? <ChevronDown /> : <ChevronRight />}
        <span>
          <strong>{purposeOf(call)}</strong>{' '}
          <span className="soft small">
            <time dateTime={at}>
              {formatDay(at)}, {formatClock(at)}
            </time>{' '}
            · <bdi>{model}</bdi> · {costInWords(call)}
          </span>
        </span>{' '}
        {outcome === 'answered' && <Badge tone="good" icon={Check} label={label} />}
        {neutral && <Badge tone="neutral" icon={Square} label={label} />}
        {outcome !== 'answered' && !neutral && <Badge tone="error" icon={CircleAlert} label={label} />}
      </button>
      {unfolded && <ModelExchange key={outcome} call={call} />}
    </li>
  );
}
