import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Line } from '../../../shared/tasks/tasks.ts';

/** Labelled values from a bank's page. Each is isolated, so that its direction cannot reorder its neighbours. */
export function Lines({ lines }: { lines: Line[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <dl className="lines">
      {lines.map(({ label, value, differs }, index) => (
        <div key={index} data-tone={differs ? 'warning' : undefined}>
          <dt>
            <bdi>{label}</bdi>
          </dt>
          <dd>
            <bdi>{value}</bdi>
          </dd>
          {differs && (
            <dd className="differs">
              <TriangleAlert role="img" aria-hidden={false} aria-label={t`Differs`} />
              <bdi>{differs}</bdi>
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}
