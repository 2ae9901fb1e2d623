import type { ReactNode } from 'react';
import type { AuditRecord } from '../../shared/tasks/tasks.ts';
import { stepFacts, summaryOf } from '../wording/audit-trail.ts';
import { localeOf } from '../wording/language.ts';

export function AuditLine({ record }: { record: AuditRecord }): ReactNode {
  const summary = summaryOf(record);
  return (
    <>
      <bdi lang={localeOf(summary)}>{summary}</bdi> <span className="figures">{stepFacts(record)}</span>
    </>
  );
}
