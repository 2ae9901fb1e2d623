import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  note?: ReactNode;
  tools?: ReactNode;
  children: ReactNode;
}

/** A panel under a heading. */
export function Section({ title, note, tools, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="panel titled" aria-labelledby={id}>
      <header>
        <div>
          <h2 id={id}>
            <bdi>{title}</bdi>
          </h2>
          {note && <p className="soft small">{note}</p>}
        </div>
        {tools}
      </header>
      {children}
    </section>
  );
}
