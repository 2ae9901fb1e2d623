import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { formatUsd, type ModelUsage } from '../../../shared/models/model-calls.ts';
import type { ModelsState } from '../../../shared/models/model-services.ts';
import { countText } from '../../../shared/text.ts';
import { Notice } from '../../components/notice.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import { invoke, type Result } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { DOLLAR_CAP } from '../forms/typed-values.ts';
import { ValuesForm } from '../forms/values-form.tsx';
import { Prices } from './prices.tsx';

const loadUsage = (): Promise<Result<ModelUsage[]>> => invoke('models:usage', undefined);

const callCount = (count: number): string => (count === 1 ? t`one call` : t`${countText(count)} calls`);

export function Usage({ models: { settings, callsRevision } }: { models: ModelsState }): ReactNode {
  const { result, reload } = useLoaded(loadUsage, String(callsRevision));
  const cap = settings.monthlyCapUsdMicros;
  return (
    <>
      {!result && <Busy text={t`Adding up this month…`} />}
      {result?.ok === false && (
        <FailedInline title={t`Usage could not be read.`} text={result.message} onRetry={reload} />
      )}
      {result?.ok && <Month rows={result.value} cap={cap} />}
      <ValuesForm
        fields={[{ key: 'monthlyCapUsdMicros', label: t`Monthly cap`, notation: DOLLAR_CAP }]}
        values={{ monthlyCapUsdMicros: cap }}
        saveLabel={t`Save cap`}
        onSave={(change, run) => run('models:save', change)}
      />
      <Prices prices={settings.prices} />
    </>
  );
}

function Month({ rows, cap }: { rows: ModelUsage[]; cap: number | null }): ReactNode {
  if (rows.length === 0) return <p className="nothing-yet">{t`No model has been used this month.`}</p>;
  const spent = rows.reduce((sum, row) => sum + row.costUsdMicros, 0);
  const cautious = rows.reduce((sum, row) => sum + row.cautiousCalls, 0);
  const unpriced = rows.reduce((sum, row) => sum + row.unpricedCalls, 0);
  return (
    <>
      <p>
        <span className="amount">{formatUsd(spent)}</span>{' '}
        <span className="soft">{cap === null ? t`with no cap` : t`of the ${formatUsd(cap)} cap`}</span>
      </p>
      {cap !== null && spent >= cap && (
        <Notice tone="warning">
          <strong>{t`The cap has been reached.`}</strong>{' '}
          {t`FinPilot asks no paid model until next month, or until you raise it.`}
        </Notice>
      )}
      <table className="figures-table" aria-label={t`Usage this month`}>
        <thead>
          <tr>
            {[t`Model`, t`Calls`, t`Tokens in`, t`Tokens out`, t`Cost`].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={`${row.host} ${row.model}`}>
              <th scope="row">
                <bdi>{row.model}</bdi> <bdi className="soft">{row.host}</bdi>
              </th>
              <td>{countText(row.calls)}</td>
              <td>{countText(row.inputTokens)}</td>
              <td>{countText(row.outputTokens)}</td>
              <td>{row.unpricedCalls === row.calls ? t`Unknown` : formatUsd(row.costUsdMicros)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {cautious > 0 && (
        <p className="soft small">{t`The total and the cap count ${callCount(cautious)} at a cautious cost, which is likely above the real one: a web search, a model with no price, or a call with no count of tokens.`}</p>
      )}
      {unpriced > 0 && (
        <p className="soft small">{t`The total and the cap leave out ${callCount(unpriced)} that an earlier version of FinPilot recorded with no cost.`}</p>
      )}
    </>
  );
}
