import * as z from 'zod';

/** Half a surrogate pair has no encoding: it would be written as U+FFFD, or split a character of the file. */
export const text = z.string().refine((value) => !/\p{Surrogate}/u.test(value), 'holds half of a surrogate pair');

/** Text for the operating system, which ends a string at a NUL. */
export const systemText = text.refine((value) => !value.includes('\0'), 'holds a NUL character');

export const path = systemText.max(4096);

export const pattern = systemText.min(1).max(4096);
