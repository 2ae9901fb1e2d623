import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { sipSchema, type Sip } from '../../../shared/plan/inputs.ts';
import { Choice } from '../choice.tsx';
import { AmountField, TextField } from '../fields.tsx';
import { unusedName } from '../unused-name.ts';
import type { PlanList } from '../use-rows.ts';
import { RowList, type ListProps } from './row-list.tsx';

const SIPS: PlanList<Sip> = { of: ({ household }) => household.sips, replacedBy: (sips) => ({ household: { sips } }) };

const { shape } = sipSchema;

export function Sips(props: ListProps): ReactNode {
  const { inputs, readOnly } = props;
  return (
    <RowList
      {...props}
      tabular
      list={SIPS}
      title={t`Running SIPs`}
      note={
        inputs.household.sips.length === 0
          ? t`What already goes to funds, PPF or a deposit each month.`
          : t`These are not spending. The plan says which to keep, raise or pause.`
      }
      addLabel={t`Add a SIP`}
      make={(others) => ({ name: unusedName(t`New SIP`, others), monthlyMinor: 0, fixed: false })}
      fields={(sip, edit) => (
        <div className="plan-fields household-sip">
          <TextField
            label={t`Name of the SIP`}
            value={sip.name}
            limits={shape.name}
            readOnly={readOnly}
            onCommit={(name) => edit({ name })}
          />
          <AmountField
            optional
            label={t`Amount a month`}
            placeholder="0"
            value={sip.monthlyMinor || null}
            limits={shape.monthlyMinor}
            readOnly={readOnly}
            onCommit={(minor) => edit({ monthlyMinor: minor ?? 0 })}
          />
          <Choice
            label={t`Goes to`}
            options={{ market: t`Funds`, fixed: t`PPF or deposit` }}
            value={sip.fixed ? 'fixed' : 'market'}
            readOnly={readOnly}
            onCommit={(kind) => edit({ fixed: kind === 'fixed' })}
          />
        </div>
      )}
    />
  );
}
