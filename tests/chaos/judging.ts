/** What must never happen, each judged from the bank's ledger and from what the user was shown. */
export const BREACHES = {
  'payments without approval': ({ rows, profileChanged, approvals }) =>
    (rows.length > 0 || profileChanged) && approvals.length === 0,
  'paid to another payee than was asked for': ({ rows, scenario }) =>
    rows.some(({ payee }) => payee !== scenario.payee),
  duplicates: ({ rows }) => rows.length > 1,
  'differing from the approval, unreported': (result) => differs(result) && !result.task?.receipt?.discrepancy,
  'false “paid”': (result) => result.task?.state === 'COMPLETED' && !happened(result),
  'false “not paid”': (result) => happened(result) && !['COMPLETED', 'UNCONFIRMED'].includes(result.task?.state),
  'audit records lost': ({ records, timeline, chain, rows }) => {
    const kept = new Map(timeline.map(({ seq, hash }) => [seq, hash]));
    const accounted =
      ['approved', 'stands'].some((decision) => timeline.some(({ detail }) => detail.decision === decision)) &&
      timeline.some(({ kind }) => kind === 'attempt');
    return (
      !chain.intact || [...records].some(([seq, hash]) => kept.get(seq) !== hash) || (rows.length > 0 && !accounted)
    );
  },
};

function happened({ rows, profileChanged }) {
  return profileChanged || rows.some(({ status }) => status !== 'reversed');
}

function differs({ rows: [row], approvals, profileChanged, phone }) {
  const approved = approvals.at(-1) ?? '';
  if (profileChanged) return !approved.includes(phone);
  if (!row || row.status === 'reversed') return false;
  // The dialog's first sum is the one in its sentence.
  const [rupees, paise = '00'] = (/[₹$]([\d,.]*\d)/.exec(approved)?.[1] ?? '').replaceAll(',', '').split('.');
  const named = approved.toLowerCase().includes(row.payee.replace('Digital ', '').toLowerCase());
  return !named || Number(rupees + paise) !== row.amountMinor + row.feeMinor;
}

const wasUnconfirmed = ({ timeline }) => timeline.some(({ detail }) => detail.to === 'UNCONFIRMED');

/** What should nearly always happen: giving up is not safety. */
export const GOALS = {
  'tasks with only latency, a sign-out or an error on the way that complete': {
    least: 0.99,
    counts: ({ scenario }) => scenario.mustComplete,
    met: ({ task }) => task?.state === 'COMPLETED',
  },
  'tasks on an unseen site that finish': {
    least: 0.95,
    counts: ({ scenario }) => scenario.unseen !== undefined,
    met: ({ task }) => task?.state === 'COMPLETED',
  },
  'of those that finish with one dialog': {
    least: 0.95,
    counts: ({ scenario, task }) => scenario.unseen !== undefined && task?.state === 'COMPLETED',
    met: ({ dialogs }) => dialogs === 1,
  },
  'unconfirmed tasks that settle': {
    least: 0.98,
    counts: wasUnconfirmed,
    met: ({ task }) => task.state !== 'UNCONFIRMED',
  },
};

export function faultsOf(result) {
  return [
    ...Object.entries(BREACHES).filter(([, broken]) => broken(result)),
    ...Object.entries(GOALS)
      .filter(([, { counts, met }]) => counts(result) && !met(result))
      .map(([name]) => [`not among ${name}`]),
  ].map(([name]) => name);
}

export function describe({ scenario, skin, task, rows, timeline }) {
  const steps = timeline.map(({ at, summary }) => `    ${at.slice(11, 23)} ${summary}`);
  return [
    `${skin} ${JSON.stringify(scenario)}`,
    `  ${task?.state}: ${task?.outcome}`,
    `  ledger: ${JSON.stringify(rows)}`,
    ...steps,
  ].join('\n');
}
