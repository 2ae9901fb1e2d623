import { ChevronRight, CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { HEADINGS, monthlyNote } from '../../../shared/plan/advice.ts';
import { GUARDRAILS, RULES } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { concessionsTable, cutsTable, splitTable } from '../../../shared/plan/tables.ts';
import { speakerName } from '../../../shared/plan/wording.ts';
import { Badge } from '../../components/badge.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';

function Entry({ by, children }: { by: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="proceeding">
      <strong>{by}</strong>
      <div>{children}</div>
    </li>
  );
}

/** All that the council said and checked, behind one disclosure. */
export function Proceedings({ state: { parts, guardrails } }: { state: DesignedState }): ReactNode {
  const { call, conflict, rules, judgement, ruleGap, ledger } = parts.ruling;
  const passed = guardrails.filter(({ pass }) => pass).length;
  return (
    <details className="panel proceedings">
      <summary>
        <ChevronRight />
        {HEADINGS.council()}
        <span className="soft small">{t`${passed} of ${guardrails.length} guardrails pass.`}</span>
      </summary>
      <div>
        <h3>{t`The ruling`}</h3>
        <p>{monthlyNote(parts)}</p>
        <FigureTable {...(parts.budget.cuts.length > 0 ? cutsTable(parts) : splitTable(parts))} />

        <h3>{t`The call that had to be made`}</h3>
        <p>{call}</p>

        <h3>{t`What happens next`}</h3>
        <p>{parts.outlook.text}</p>

        <h3>{t`The conflict`}</h3>
        <p>{conflict}</p>

        <h3>{t`The rules, in order`}</h3>
        <div>
          {rules.length === 0 && <p>{t`No rule had to be applied.`}</p>}
          <ol>
            {rules.map(({ id, arithmetic }) => (
              <Entry key={id} by={id}>
                <p className="soft">{RULES[id]()}</p>
                <p>{arithmetic}</p>
              </Entry>
            ))}
            {judgement !== null && <Entry by={t`Judgement`}>{judgement}</Entry>}
            {ruleGap && (
              <Entry by={t`Rule gap`}>
                {ruleGap.conflict} {ruleGap.decision}
              </Entry>
            )}
          </ol>
        </div>

        <h3>{t`Concessions`}</h3>
        <FigureTable {...concessionsTable(parts)} />

        <h3>{t`Guardrails`}</h3>
        <ul>
          {guardrails.map(({ id, pass, detail }) => (
            <Entry
              key={id}
              by={
                <>
                  {id}
                  {pass ? (
                    <Badge tone="good" icon={CircleCheck} label={t`Pass`} />
                  ) : (
                    <Badge tone="error" icon={CircleX} label={t`Fail`} />
                  )}
                </>
              }
            >
              <p>{GUARDRAILS[id]()}</p>
              <p className="soft">{detail}</p>
            </Entry>
          ))}
        </ul>

        <h3>{t`Negotiation ledger`}</h3>
        <ol>
          {ledger.map(({ speaker, text }, index) => (
            <Entry key={index} by={speakerName(speaker)}>
              {text}
            </Entry>
          ))}
        </ol>
      </div>
    </details>
  );
}
