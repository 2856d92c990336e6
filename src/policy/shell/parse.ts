import { type ParsedScript, parseRegion } from 'unbash';
import { MAX_DEPTH } from './effect.ts';

const PARSER_DEPTH_LIMIT = 256;
/** The parser counts a few levels that the policy does not. */
const HEADROOM = 4;

/**
 * The parser reads an unclosed `$(` again at every level, down to its limit. Starting it just above that limit makes
 * deep nesting fail at once. `parseRegion` is outside unbash's stable interface, which is one reason for the pinned version.
 */
export function parseScript(source: string): ParsedScript {
  return parseRegion(source, 0, source.length, PARSER_DEPTH_LIMIT - MAX_DEPTH - HEADROOM);
}
