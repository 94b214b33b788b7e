import { parentPort, workerData } from 'node:worker_threads';
import { parseFile } from 'music-metadata';

const { format } = await parseFile(String(workerData), { duration: true, skipCovers: true });
parentPort?.postMessage({ seconds: format.duration, bitsPerSecond: format.bitrate });
