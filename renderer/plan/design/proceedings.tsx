import { ChevronRight, CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { Ruling } from '../../../shared/plan/parts.ts';
import { GUARDRAILS, RULES } from '../../../shared/plan/rules.ts';
import type { GuardrailResult } from '../../../shared/plan/state.ts';
import { Badge } from '../../components/badge.tsx';
import { FigureTable } from '../../components/figure-table.tsx';

function Entry({ by, children }: { by: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li>
      <strong>{by}</strong>
      <div>{children}</div>
    </li>
  );
}

/** All that the council said and checked, behind one disclosure. */
export function Proceedings({ ruling, guardrails }: { ruling: Ruling; guardrails: GuardrailResult[] }): ReactNode {
  const { conflict, rules, judgement, ruleGap, concessions, ledger } = ruling;
  const passed = guardrails.filter(({ pass }) => pass).length;
  return (
    <details className="proceedings">
      <summary>
        <ChevronRight />
        How the council decided
        <span className="soft small">
          {passed} of {guardrails.length} guardrails pass
        </span>
      </summary>
      <div>
        <h3>The conflict</h3>
        <p>{conflict}</p>

        <h3>The rules, in order</h3>
        <div>
          {rules.length === 0 && <p>No rule had to be applied.</p>}
          <ol>
            {rules.map(({ id, arithmetic }) => (
              <Entry key={id} by={id}>
                <p className="soft">{RULES[id]}</p>
                <p>{arithmetic}</p>
              </Entry>
            ))}
            {judgement !== null && <Entry by="Judgement">{judgement}</Entry>}
            {ruleGap && (
              <Entry by="Rule gap">
                {ruleGap.conflict} {ruleGap.decision}
              </Entry>
            )}
          </ol>
        </div>

        <h3>Concessions</h3>
        <FigureTable
          label="Concessions"
          columns={[
            { title: 'Specialist' },
            { title: 'Asked', numeric: true },
            { title: 'Got', numeric: true },
            { title: 'In its words' },
          ]}
          rows={concessions.map(({ speaker, askedMinor, gotMinor, text }) => [
            speaker,
            rupees(askedMinor),
            rupees(gotMinor),
            text,
          ])}
        />

        <h3>Guardrails</h3>
        <ul>
          {guardrails.map(({ id, pass, detail }) => (
            <Entry
              key={id}
              by={
                <>
                  {id}
                  {pass ? (
                    <Badge tone="good" icon={CircleCheck} label="Pass" />
                  ) : (
                    <Badge tone="error" icon={CircleX} label="Fail" />
                  )}
                </>
              }
            >
              <p>{GUARDRAILS[id]}</p>
              <p className="soft">{detail}</p>
            </Entry>
          ))}
        </ul>

        <h3>Negotiation ledger</h3>
        <ol>
          {ledger.map(({ speaker, text }, index) => (
            <Entry key={index} by={speaker}>
              {text}
            </Entry>
          ))}
        </ol>
      </div>
    </details>
  );
}
