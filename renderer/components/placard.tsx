import { CircleAlert, LoaderCircle, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { Tone } from './badge.tsx';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface Props {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  text: string;
  children?: ReactNode;
}

/** Fills an area that has nothing else to show. */
export function Placard({ icon: Icon, tone = 'neutral', title, text, children }: Props): ReactNode {
  return (
    <div className="placard" role={tone === 'error' ? 'alert' : undefined}>
      <span className="emblem" data-tone={tone}>
        <Icon />
      </span>
      <h2>{title}</h2>
      <p>
        <bdi>{text}</bdi>
      </p>
      {children}
    </div>
  );
}

interface Failure {
  title: string;
  text: string;
  onRetry: () => void;
}

export function Failed({ title, text, onRetry }: Failure): ReactNode {
  return (
    <Placard icon={CircleAlert} tone="error" title={title} text={text}>
      <Button icon={RotateCw} onClick={onRetry}>
        {t`Try again`}
      </Button>
    </Placard>
  );
}

/** For one part of a screen whose other parts still work. */
export function FailedInline({ title, text, onRetry }: Failure): ReactNode {
  const retry = (
    <Button compact icon={RotateCw} onClick={onRetry}>
      {t`Try again`}
    </Button>
  );
  return (
    <div role="alert">
      <Notice tone="error" action={retry}>
        <strong>{title}</strong> <bdi>{text}</bdi>
      </Notice>
    </div>
  );
}

export function Busy({ text }: { text: string }): ReactNode {
  return (
    <div className="placard" role="status">
      <LoaderCircle className="spinner soft" />
      <p>{text}</p>
    </div>
  );
}
