import type { ReactNode } from 'react';

export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" role="img" aria-label="FinPilot">
      <rect width="32" height="32" rx="9" fill="var(--accent)" />
      <path d="M23.5 8.5 7.5 15l7 2.5 2.5 7z" fill="var(--on-accent)" />
    </svg>
  );
}
