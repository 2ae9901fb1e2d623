import { ChevronDown, Search } from 'lucide-react';
import type { ReactNode } from 'react';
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
        label="Outcome"
        options={Object.keys(OUTCOMES)}
        value={filters.outcome}
        onPick={(outcome) => {
          onChange({ ...filters, outcome });
        }}
      />
      <Select
        label="Kind"
        options={Object.keys(KINDS)}
        value={filters.kind}
        onPick={(kind) => {
          onChange({ ...filters, kind });
        }}
      />
    </div>
  );
}

interface SelectProps {
  label: string;
  options: string[];
  value: string;
  onPick: (option: string) => void;
}

function Select({ label, options, value, onPick }: SelectProps): ReactNode {
  return (
    <div className="select">
      <select
        aria-label={label}
        value={value}
        onChange={(event) => {
          onPick(event.target.value);
        }}
      >
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
      <ChevronDown />
    </div>
  );
}
