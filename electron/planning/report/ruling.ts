import { rupees } from '../../../shared/money.ts';
import type { Budget, Ruling } from '../../../shared/plan/parts.ts';
import { GUARDRAILS, RULES } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { figure, heading, list, notice, numeric, paragraph, table, total, type Block } from './document.ts';

export function rulingOf({ parts: { budget, ruling, outlook }, guardrails }: DesignedState): Block[] {
  const { call, conflict, rules, judgement, ruleGap, concessions, ledger } = ruling;
  return [
    heading(2, 'The council’s ruling'),
    ...(budget.shortfallMinor > 0 ? shortfallOf(budget) : [splitOf(budget, ruling)]),
    paragraph(call, 'The call.'),
    paragraph(outlook.text, 'The outlook.'),
    heading(3, 'The conflict and the rules'),
    paragraph(conflict),
    list(rules.map(({ id, arithmetic }) => ({ lead: `${id}: ${RULES[id]}`, text: arithmetic }))),
    ...(judgement ? [paragraph(judgement, 'A judgement.')] : []),
    ...(ruleGap ? [notice(`${ruleGap.conflict} ${ruleGap.decision}`, 'Rule gap.')] : []),
    heading(3, 'Concessions'),
    table(
      ['Who', numeric('Asked'), numeric('Got'), 'In their words'],
      concessions.map(({ speaker, askedMinor, gotMinor, text }) => [
        speaker,
        rupees(askedMinor),
        rupees(gotMinor),
        text,
      ]),
    ),
    heading(3, 'Guardrails'),
    table(
      ['Guardrail', 'Result', 'What was checked'],
      guardrails.map(({ id, pass, detail }) => [`${id}: ${GUARDRAILS[id]}`, pass ? 'Pass' : 'Fail', detail]),
    ),
    heading(3, 'Negotiation ledger'),
    list(
      ledger.map(({ speaker, text }) => ({ lead: `${speaker}.`, text })),
      true,
    ),
  ];
}

function shortfallOf({ shortfallMinor, cuts }: Budget): Block[] {
  return [
    notice(`${rupees(shortfallMinor)} more goes out each month than comes in.`, 'There is no surplus to share.'),
    table(
      ['Where to look', numeric('A month'), 'Why'],
      [
        ...cuts.map(({ name, amountMinor, text }) => [name, rupees(amountMinor), text]),
        total('Shortfall', rupees(shortfallMinor), ''),
      ],
    ),
  ];
}

function splitOf({ poolMinor }: Budget, { allocation, shares, reasons }: Ruling): Block {
  if (!shares) return notice('All that comes in goes out.', 'There is no surplus to share.');
  const parts = [
    { name: 'Buffer', minor: allocation.bufferMinor, percent: shares.bufferPercent, why: reasons.buffer },
    { name: 'Debt', minor: allocation.debtMinor, percent: shares.debtPercent, why: reasons.debt },
    { name: 'Investing', minor: allocation.investMinor, percent: shares.investPercent, why: reasons.invest },
  ];
  return figure(
    'How the monthly pool is split',
    { kind: 'split', parts },
    table(
      ['Part', numeric('A month'), numeric('Share'), 'Why'],
      [
        ...parts.map(({ name, minor, percent, why }) => [name, rupees(minor), `${percent}%`, why]),
        total('Pool', rupees(poolMinor), '', ''),
      ],
    ),
  );
}
