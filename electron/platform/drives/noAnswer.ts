import { systemCodeOf } from '../failures.ts';

/** Shaped like the error of a system call, which it stands for. */
export const noAnswerFrom = (path: string): Error =>
  Object.assign(new Error(`No answer from ${path}`), { code: 'ENOANSWER', syscall: 'wait' });

export const isNoAnswer = (error: unknown): boolean => systemCodeOf(error) === 'ENOANSWER';
