import type { AppState } from '../../../../shared/app/app-state.ts';
import type { BankViewPlace } from '../../banks/view-place.ts';
import { zoomed } from '../../windows/geometry.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import type { Handlers } from '../serve.ts';
import type { StateFeed } from '../state-feed.ts';

export function appHandlers(
  feed: StateFeed<AppState>,
  viewPlace: BankViewPlace,
  main: MainWindow,
): Handlers<'app'> & Pick<Handlers<'bank'>, 'bank:place'> {
  return {
    'app:state': () => feed.current(),
    'bank:place': (box) => viewPlace.move(box && zoomed(box, main.zoomFactor)),
  };
}
