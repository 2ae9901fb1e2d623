// Who has confirmed how much of what the books show.
import type { Confirmed } from '../../../shared/plan/tax.ts';
import { nameAmong, type Claim, type Payer, type ProposedClaim } from '../../../shared/plan/tax-sheets.ts';
import { sumAmounts, sumBy } from '../../../shared/sums.ts';
import { above } from './paise.ts';

type Claimant = Pick<Payer, 'name' | 'figures'>;

function lost({ key, kind, payee }: Confirmed): ProposedClaim {
  return { key, kind, payee, account: '', owner: '', totalMinor: 0, rows: [], caveats: [] };
}

/** `everyone` includes the person. */
export function claimsOf(person: Claimant, everyone: Claimant[], proposals: ProposedClaim[]): Claim[] {
  const names = everyone.map(({ name }) => name);
  const all = everyone.flatMap(({ name, figures }) => (figures.confirmed ?? []).map((each) => ({ ...each, name })));
  const shown = new Map(proposals.map(({ key, totalMinor }) => [key, totalMinor]));
  const gone = (person.figures.confirmed ?? []).filter(({ key }) => !shown.has(key));
  return [...proposals, ...gone.map(lost)].map((proposal): Claim => {
    const { key, kind, owner, totalMinor } = proposal;
    const own = all.find((each) => each.key === key && each.name === person.name);
    const rest = all.filter((each) => each !== own && each.kind === kind);
    const others = rest.filter((each) => each.key === key).map(({ name, amountMinor }) => ({ name, amountMinor }));
    // The same payments can come back under another key, as when an account is imported afresh.
    const ofKind = sumBy(proposals, (each) => (each.kind === kind ? each.totalMinor : 0));
    const holder = owner === '' ? undefined : nameAmong(owner, names);
    return {
      ...proposal,
      isAnothers: holder !== undefined && holder !== person.name,
      confirmedMinor: own?.amountMinor ?? 0,
      forParents: own?.forParents ?? false,
      others,
      availableMinor: Math.min(above(totalMinor, sumAmounts(others)), above(ofKind, sumAmounts(rest))),
    };
  });
}
