import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Select } from '../components/select.tsx';
import { KINDS, OUTCOMES, type Filters } from './filters.ts';

const MAX_SEARCH_LENGTH = 200;

export function FilterBar({ filters, onChange }: { filters: Filters; onChange: (next: Filters) => void }): ReactNode {
  return (
    <div className="filters" role="search">
      <div className="input">
        <Search className="soft" />
        <input
          type="search"
          aria-label="Search history"
          placeholder="Search"
          maxLength={MAX_SEARCH_LENGTH}
          spellCheck={false}
          value={filters.text}
          onChange={(event) => {
            onChange({ ...filters, text: event.target.value });
          }}
        />
      </div>
      <Select
        aria-label="Outcome"
        options={Object.keys(OUTCOMES)}
        value={filters.outcome}
        onPick={(outcome) => {
          onChange({ ...filters, outcome });
        }}
      />
      <Select
        aria-label="Kind"
        options={Object.keys(KINDS)}
        value={filters.kind}
        onPick={(kind) => {
          onChange({ ...filters, kind });
        }}
      />
    </div>
  );
}
