import { rupees } from '../../../shared/money.ts';
import type { Growth } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { figure, heading, notice, numeric, paragraph, table, type Block } from './document.ts';

export function mixOf({ parts: { investing, ruling } }: DesignedState): Block[] {
  const { equityPercent, debtPercent, goldPercent } = investing.mix;
  const { equityMinor, debtMinor, goldMinor, nearGoalsMinor } = ruling.investing;
  return [
    heading(2, 'Asset mix'),
    paragraph(investing.working.map(({ text }) => text).join(' ')),
    table(
      ['Category', numeric('Long-term share'), numeric('A month, for now')],
      [
        ['Equity', `${equityPercent}%`, rupees(equityMinor)],
        ['Fixed income', `${debtPercent}%`, rupees(debtMinor)],
        ['Gold', `${goldPercent}%`, rupees(goldMinor)],
        ...(nearGoalsMinor > 0 ? [['Deposits for near goals', '–', rupees(nearGoalsMinor)]] : []),
      ],
    ),
  ];
}

export function projectionsOf({ parts: { projections } }: DesignedState): Block[] {
  const { basis, goals, retirement } = projections;
  return [
    heading(2, 'Projections'),
    notice(basis),
    ...goals.flatMap(({ name, text, growth }) => [heading(3, name), paragraph(text), ...rangeOf(name, growth)]),
    heading(3, `Retirement by the ${NORMS.withdrawalPercent}% rule`),
    paragraph(retirement.text),
    ...rangeOf('retirement', retirement.growth),
  ];
}

/** Nothing where there is no time to grow in, or no money to grow. */
function rangeOf(name: string, growth: Growth | null): Block[] {
  const end = growth?.curve.at(-1);
  if (!growth || !end || end.month === 0 || growth.highMinor === 0) return [];
  return [
    figure(
      `The assumed growth of the money for ${name}, inside its range`,
      { kind: 'range', points: growth.curve },
      table(
        ['After', numeric('Low'), numeric('At the assumed return'), numeric('High')],
        [[duration(end.month), rupees(growth.lowMinor), rupees(growth.expectedMinor), rupees(growth.highMinor)]],
      ),
    ),
  ];
}
