import { app } from 'electron';
import { z } from 'zod';
import { siteAt, type Site } from '../../../shared/banks/sites.ts';

const handOverSchema = z.object({ address: z.string() });

/** False if FinPilot is already running on this data folder, in which case that one has been given `site`. */
export function claimInstance(site: Site | undefined): boolean {
  // Chromium reorders a second launch's arguments, which would part --site from its value.
  return app.requestSingleInstanceLock(site ? { address: site.url } : {});
}

export function onSecondLaunch(listener: (site: Site | undefined) => void): void {
  app.on('second-instance', (_event, _argv, _directory, data) => {
    const address = handOverSchema.safeParse(data).data?.address;
    listener(address === undefined ? undefined : siteAt(address));
  });
}
