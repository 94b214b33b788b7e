/**
 * What the window needs in order to play a file and to seek in it.
 * - `direct`: nothing.
 * - `rough`: nothing, but its seeks go by a table of a hundred bytes, and miss by seconds in a long file.
 * - `rewrap`: a copy of its frames in an MP4 file, which says where each one lies.
 * - `decode`: a WAV copy, as it has no decoder for it.
 */
export type Access = 'direct' | 'rough' | 'rewrap' | 'decode';

/** What the copies may take on disk, and so the largest that one may be. */
export const MAX_COPY_BYTES = 2 * 2 ** 30;
