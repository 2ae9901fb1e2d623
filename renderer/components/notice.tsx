import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { neutral: Info, good: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface Props {
  tone: keyof typeof ICONS;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, action, children }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone}>
      <Icon />
      <div className="notice-text">{children}</div>
      {action}
    </div>
  );
}

/** Why something that the user just did failed. Renders nothing when nothing did. */
export function Problem({ id, text }: { id?: string; text: string | null | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p id={id} className="problem" role="alert">
      <CircleAlert />
      <bdi>{text}</bdi>
    </p>
  );
}
