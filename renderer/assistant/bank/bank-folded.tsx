import { PanelRightOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { PRACTICE_SITE_ID, type Site } from '../../../shared/banks/sites.ts';
import { Button } from '../../components/button.tsx';
import { foldBank } from '../../state/panes.ts';
import { focusComposer } from '../composer.tsx';

/** All that shows of the bank while its pane is folded. */
export function BankFolded({ site }: { site: Site | undefined }): ReactNode {
  function unfold(): void {
    foldBank(false);
    focusComposer(); // this button is about to go
  }

  return (
    <div className="bank-folded">
      <Button compact icon={PanelRightOpen} onClick={unfold}>
        <bdi>{!site || site.id === PRACTICE_SITE_ID ? t`Show the practice bank` : t`Show ${site.name}`}</bdi>
      </Button>
    </div>
  );
}
