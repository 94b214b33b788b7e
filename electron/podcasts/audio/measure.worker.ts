import { parentPort, workerData } from 'node:worker_threads';
import { parseFile } from 'music-metadata';

void parseFile(String(workerData), { duration: true, skipCovers: true }).then(({ format }) =>
  parentPort?.postMessage({ seconds: format.duration, bitsPerSecond: format.bitrate }),
);
