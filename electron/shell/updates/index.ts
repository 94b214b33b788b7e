import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import type { updatesCalls, UpdateStep } from '#shared/contract/updates.ts';
import { AppError } from '#shared/errors.ts';
import type { Environment, Feature } from '../../platform/feature.ts';
import type { Publish } from '../../platform/handlers.ts';
import type { Log } from '../../platform/log.ts';
import type { Paths } from '../../platform/paths.ts';
import { warningBeforeInstall } from './installation.ts';
import { type Attempt, problemOf } from './problems.ts';
import type { UpdateLifetime, Updater } from './updater.ts';

interface Deps {
  paths: Paths;
  log: Log;
  publish: Publish;
  environment: Environment;
  lifetime: UpdateLifetime;
}

const outOfTurn = (): AppError => new AppError('CONFLICT', 'Cette action n’est pas possible pour l’instant.');

export function createUpdates({
  paths,
  log,
  publish,
  environment,
  lifetime,
}: Deps): Feature<typeof updatesCalls> {
  // A package reads only the feed that it was built with.
  const feedFile = join(environment.packaged ? process.resourcesPath : paths.data, 'app-update.yml');
  let known: UpdateStep | undefined;
  let problem: string | null = null;
  let opened: Promise<Updater> | undefined;
  let download: AbortController | undefined;

  const current = (): UpdateStep => (known ??= { step: existsSync(feedFile) ? 'unchecked' : 'noFeed' });
  const updater = (): Promise<Updater> =>
    (opened ??= import('./updater.ts').then(({ openUpdater }) => openUpdater(feedFile, log, lifetime)));

  function moveTo(step: UpdateStep, failure?: [Attempt, unknown]): void {
    known = step;
    problem = failure ? problemOf(...failure) : null;
    publish('stale', ['updates.']);
  }

  return {
    handlers: {
      'updates.status': () => ({
        ...current(),
        currentVersion: app.getVersion(),
        problem,
        installWarning: warningBeforeInstall(process.platform),
      }),

      async 'updates.check'() {
        if (['noFeed', 'checking', 'downloading'].includes(current().step)) throw outOfTurn();
        moveTo({ step: 'checking' });
        try {
          const { check, canInstall } = await updater();
          const version = await check();
          moveTo(
            version ? { step: (await canInstall()) ? 'available' : 'manual', version } : { step: 'upToDate' },
          );
        } catch (error) {
          moveTo({ step: 'unchecked' }, ['check', error]);
        }
      },

      async 'updates.download'() {
        const offer = current();
        if (offer.step !== 'available') throw outOfTurn();
        const { version } = offer;
        const { signal } = (download = new AbortController());
        const showProgress = (percent: number): void => moveTo({ step: 'downloading', version, percent });
        showProgress(0);
        try {
          await (await updater()).download(showProgress, signal);
          moveTo({ step: 'ready', version });
        } catch (error) {
          moveTo(offer, signal.aborted ? undefined : ['download', error]);
        }
      },

      'updates.cancel': () => download?.abort(),

      async 'updates.install'() {
        const ready = current();
        if (ready.step !== 'ready') throw outOfTurn();
        (await updater()).install((error) => moveTo(ready, ['install', error]));
      },
    },
    close: () => download?.abort(),
  };
}
