import { Fragment, useId, useRef, useState, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';

export interface Section {
  title: string;
  /** For the list at the side, where the title is too long. */
  shortTitle?: string;
  /** In the list at the side, a heading over this section and those that follow. */
  startsGroup?: string;
  about: string;
  content: ReactNode;
}

/** How far below the top edge a heading may be for its section to count as the one being read. */
const READING_LINE = 120;

/** One scrolling page of sections, beside a list that leads to each and marks the one in view. */
export function Sections({ sections }: { sections: Section[] }): ReactNode {
  const id = useId();
  const page = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  // The last sections cannot reach the top, so the scroll that a jump causes must not move the mark.
  const jumpedTo = useRef<number | undefined>(undefined);

  function jump(index: number): void {
    const section = page.current?.children[index];
    section?.scrollIntoView();
    section?.querySelector('h2')?.focus({ preventScroll: true });
    jumpedTo.current = page.current?.scrollTop;
    setCurrent(index);
  }

  function follow(scroller: HTMLElement): void {
    const { scrollTop, scrollHeight, clientHeight, children } = scroller;
    if (scrollTop === jumpedTo.current) return;
    jumpedTo.current = undefined;
    const { top, bottom } = scroller.getBoundingClientRect();
    const all = Array.from(children);
    const line = scrollTop + clientHeight >= scrollHeight - 1 ? Infinity : top + READING_LINE;
    const control = document.activeElement?.getBoundingClientRect();
    const isInView = control !== undefined && control.top >= top && control.bottom <= bottom;
    const inUse = isInView ? all.findIndex((section) => section.contains(document.activeElement)) : -1;
    setCurrent(inUse >= 0 ? inUse : all.findLastIndex((section) => section.getBoundingClientRect().top <= line));
  }

  return (
    <div className="panel settings">
      <nav className="scrolls" aria-label={t`Sections`}>
        {sections.map(({ title, shortTitle, startsGroup }, index) => (
          <Fragment key={index}>
            {startsGroup && <p>{startsGroup}</p>}
            <a
              href={`#${id}-${index}`}
              aria-current={index === current ? 'location' : undefined}
              draggable={false}
              onClick={(event) => {
                event.preventDefault();
                jump(index);
              }}
            >
              {shortTitle ?? title}
            </a>
          </Fragment>
        ))}
      </nav>
      <div
        ref={page}
        className="scrolls settings-page"
        onScroll={(event) => {
          follow(event.currentTarget);
        }}
      >
        {sections.map(({ title, about, content }, index) => (
          <section key={index} aria-labelledby={`${id}-${index}`}>
            <div>
              <h2 id={`${id}-${index}`} tabIndex={-1}>
                {title}
              </h2>
              <p className="soft small">{about}</p>
            </div>
            <div className="stack">{content}</div>
          </section>
        ))}
      </div>
    </div>
  );
}
