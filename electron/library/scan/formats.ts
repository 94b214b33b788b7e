import { extname } from 'node:path';

const MIME_OF_EXTENSION = new Map([
  ['.mp3', 'audio/mpeg'],
  ['.mp2', 'audio/mpeg'],
  ['.mpga', 'audio/mpeg'],
  ['.mp4', 'audio/mp4'],
  ['.m4r', 'audio/mp4'],
  ['.alac', 'audio/mp4'],
  ['.m4a', 'audio/mp4'],
  ['.m4b', 'audio/mp4'],
  ['.flac', 'audio/flac'],
  ['.ogg', 'audio/ogg'],
  ['.oga', 'audio/ogg'],
  ['.opus', 'audio/ogg'],
  ['.wav', 'audio/wav'],
  ['.wave', 'audio/wav'],
  ['.wma', 'audio/x-ms-wma'],
  ['.aif', 'audio/aiff'],
  ['.aiff', 'audio/aiff'],
  ['.aifc', 'audio/aiff'],
  ['.aac', 'audio/aac'],
  ['.webm', 'audio/webm'],
  ['.weba', 'audio/webm'],
  ['.mka', 'audio/webm'],
]);

const OTHER_AUDIO =
  'm4p aa aax aaxc ape wv mpc tta tak ofr shn dsf dff mid midi kar rmi cda amr awb 3ga caf au snd w64 rf64 voc gsm ' +
  'ra rm ram spx ac3 eac3 dts mp1 mpa adts oma omg aa3 at3 vqf dss mod xm s3m';
const VIDEO = 'm4v mov mkv avi wmv asf mpg mpeg vob flv ogv 3gp 3g2 mts m2ts rmvb';

/** What may hold sound that a parent would look for, so its absence is explained. */
export const UNSUPPORTED_AUDIO = new RegExp(`\\.(${`${OTHER_AUDIO} ${VIDEO}`.replaceAll(' ', '|')})$`, 'i');

export const MAX_PICTURE_BYTES = 10 * 2 ** 20;

/** What a file's name says it is; undefined when it is not audio that we play. */
export function mimeByName(name: string): string | undefined {
  return MIME_OF_EXTENSION.get(extname(name).toLowerCase());
}
