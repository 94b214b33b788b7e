import { downloadArtifact, type ElectronPlatformArtifactDetailsWithDefaults } from '@electron/get';
import { SetupError } from '../setup/programs.js';

export const STALL_MS = 60_000;
const REPORT_EVERY_BYTES = 5_000_000;

const megabytes = (bytes: number): number => Math.round(bytes / 1_000_000);

/** Downloads into Electron's own cache, however long it takes, for as long as bytes keep coming. */
export async function downloadPatiently(
  artifact: ElectronPlatformArtifactDetailsWithDefaults,
  report: (progress: string) => void,
): Promise<string> {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(), STALL_MS);
  let reported = 0;

  async function getProgressCallback({ transferred, total }: { transferred: number; total: number | null }) {
    timer.refresh();
    const isFirstOrLast = reported === 0 || transferred === total;
    if (transferred === reported || (!isFirstOrLast && transferred - reported < REPORT_EVERY_BYTES)) return;
    reported = transferred;
    report(`${megabytes(transferred)}${total ? ` of ${megabytes(total)}` : ''} MB`);
  }

  try {
    return await downloadArtifact({
      ...artifact,
      downloadOptions: { signal: stall.signal, quiet: true, getProgressCallback },
    });
  } catch (error) {
    if (!stall.signal.aborted) throw error;
    throw new SetupError(`nothing was received for ${STALL_MS / 1000} s`);
  } finally {
    clearTimeout(timer);
  }
}
