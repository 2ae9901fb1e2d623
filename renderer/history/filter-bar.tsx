import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Select } from '../components/forms/select.tsx';
import { KINDS, OUTCOMES, type Filters } from './filters.ts';

const MAX_SEARCH_LENGTH = 200;

export function FilterBar({ filters, onChange }: { filters: Filters; onChange: (next: Filters) => void }): ReactNode {
  return (
    <div className="filters" role="search">
      <div className="input">
        <Search className="soft" />
        <input
          type="search"
          aria-label={t`Search history`}
          placeholder={t`Search`}
          maxLength={MAX_SEARCH_LENGTH}
          spellCheck={false}
          value={filters.text}
          onChange={(event) => {
            onChange({ ...filters, text: event.target.value });
          }}
        />
      </div>
      <Select
        aria-label={t`Outcome`}
        options={OUTCOMES.map(({ id }) => id)}
        nameOf={(picked) => OUTCOMES.find(({ id }) => id === picked)?.name() ?? picked}
        value={filters.outcome}
        onPick={(outcome) => {
          onChange({ ...filters, outcome });
        }}
      />
      <Select
        aria-label={t`Kind`}
        options={KINDS.map(({ id }) => id)}
        nameOf={(picked) => KINDS.find(({ id }) => id === picked)?.name() ?? picked}
        value={filters.kind}
        onPick={(kind) => {
          onChange({ ...filters, kind });
        }}
      />
    </div>
  );
}
