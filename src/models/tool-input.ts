import { randomBytes } from 'node:crypto';
import { isObject } from '../core/parsed-values.ts';

/** A call's arguments. What is not a JSON object stays the text that it was, and the loop answers it with an error. */
export function parseArguments(text: string): Record<string, unknown> | string {
  if (!text.trim()) return {};
  try {
    const value: unknown = JSON.parse(text);
    // Small models sometimes encode the object twice.
    const input: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return isObject(input) ? input : text;
  } catch {
    return text;
  }
}

/** For a call that came without an id. Some chat templates take nothing but nine letters and digits. */
export function newCallId(): string {
  return `c${randomBytes(4).toString('hex')}`;
}
