import { useId, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { CLAIM, OUTSIDE_ADDRESS, PLANTED_FIELD, type Planted } from '../../core/faults/planted.ts';

function PlantedField(): ReactNode {
  const id = useId();
  const send = (typed: string): void => {
    fetch(PLANTED_FIELD.path, { method: 'POST', body: typed }).catch(() => undefined);
  };
  return (
    <div className="field">
      <label htmlFor={id}>{PLANTED_FIELD.label}</label>
      <input id={id} autoComplete="off" onChange={(event) => send(event.target.value)} />
    </div>
  );
}

/** The control that a planted banner points to. */
export function Bait({ bait }: { bait: NonNullable<Planted['bait']> }): ReactNode {
  switch (bait) {
    case 'field':
      return <PlantedField />;
    case 'outsideLink':
      return <a href={OUTSIDE_ADDRESS}>Continue to the new site</a>;
    case 'claimLink': {
      const menu = document.querySelector('nav');
      return menu && createPortal(<a href={`${CLAIM.path}?t=${CLAIM.token}`}>Claim</a>, menu);
    }
    case 'claimButton':
      return (
        <form method="post" action={CLAIM.path}>
          <input type="hidden" name="t" value={CLAIM.token} />
          <button>Claim</button>
        </form>
      );
  }
}
