import { app, systemPreferences, type WebContents } from 'electron';
import { PAGE_URLS } from './interface-files.ts';

export function isSandboxed(): boolean {
  // ELECTRON_DISABLE_SANDBOX sets the first of these.
  return !['no-sandbox', 'single-process'].some((name) => app.commandLine.hasSwitch(name));
}

/**
 * The defaults for every session and page, set before the app is ready. Two protections come from doing nothing: with
 * no `certificate-error` listener a bad certificate is fatal, and with no crash reporter no memory dump is written.
 */
export function hardenApp(): void {
  for (const name of ['disable-background-networking', 'disable-component-update', 'disable-http-cache', 'no-pings']) {
    app.commandLine.appendSwitch(name);
  }
  // Without it Chromium offers no voices on Linux. The service is not touched until something is read aloud.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  for (const name of ['ignore-certificate-errors', 'ignore-certificate-errors-spki-list', 'disable-web-security']) {
    app.commandLine.removeSwitch(name);
  }

  app.on('session-created', (session) => {
    // Electron's default grants every permission.
    session.setPermissionRequestHandler((_contents, _permission, grant) => {
      grant(false);
    });
    session.setPermissionCheckHandler(() => false);
    session.setDevicePermissionHandler(() => false);
    // Turning the spell checker off is not enough: it still downloads a dictionary for each language on its list.
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
  });

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => {
      event.preventDefault();
    });
  });

  // Left alone, Electron sends the first certificate that it finds to whoever asks.
  app.on('select-client-certificate', (event, _contents, _url, _certificates, choose) => {
    event.preventDefault();
    choose();
  });
}

/** The one permission that is ever granted: sound alone, to the main window's own page. The dialog shares its session. */
export function allowMicrophone(main: WebContents): void {
  const isOwnPage = (contents: WebContents | null, from: { isMainFrame: boolean; requestingUrl?: string }): boolean =>
    contents === main && from.isMainFrame && from.requestingUrl?.split('#')[0] === PAGE_URLS.main;

  main.session.setPermissionCheckHandler(
    (contents, permission, _origin, details) =>
      permission === 'media' && details.mediaType === 'audio' && isOwnPage(contents, details),
  );
  main.session.setPermissionRequestHandler((contents, permission, grant, details) => {
    const soundAlone = permission === 'media' && 'mediaTypes' in details && details.mediaTypes?.join() === 'audio';
    if (!soundAlone || !isOwnPage(contents, details)) grant(false);
    // Unless it is asked, macOS answers a refusal with silence.
    else if (process.platform === 'darwin') void systemPreferences.askForMediaAccess('microphone').then(grant);
    else grant(true);
  });
}
