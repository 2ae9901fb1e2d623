import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { singleClick } from '../components/single-click.ts';
import './connect.css';

interface Props {
  icon: LucideIcon;
  title: string;
  about: string;
  disabled?: boolean;
  onGo: () => void;
}

/** One entry of a list of `ways`: a large button with a line on where it leads. */
export function Way({ icon: Icon, title, about, disabled, onGo }: Props): ReactNode {
  return (
    <li>
      <button type="button" disabled={disabled} onClick={singleClick(onGo)}>
        <span className="emblem" data-tone="good">
          <Icon />
        </span>
        <span>
          <strong>
            <bdi>{title}</bdi>
          </strong>{' '}
          <span className="soft small">{about}</span>
        </span>
        <ChevronRight />
      </button>
    </li>
  );
}
