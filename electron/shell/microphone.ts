import type { Session, SystemPreferences } from 'electron';

interface Deps {
  session: Pick<Session, 'setPermissionRequestHandler'>;
  systemPreferences: Pick<SystemPreferences, 'askForMediaAccess'>;
  isOurPage: (url: string) => boolean;
  mayRecord: () => boolean;
}

/** The one permission that the window can get, asked for anew each time: the microphone, for a parent's take. */
export function grantMicrophone({ session, systemPreferences, isOurPage, mayRecord }: Deps): void {
  session.setPermissionRequestHandler((_contents, permission, answer, details) => {
    const isMicrophone =
      permission === 'media' && 'mediaTypes' in details && details.mediaTypes?.join() === 'audio';
    if (!isMicrophone || !isOurPage(details.requestingUrl) || !mayRecord()) return answer(false);
    if (process.platform !== 'darwin') return answer(true);
    // Without its consent, macOS gives silence rather than an error. Its question may outlast the parent's visit.
    systemPreferences.askForMediaAccess('microphone').then(
      (granted) => answer(granted && mayRecord()),
      () => answer(false),
    );
  });
}
