import type { Comment } from './events.ts';

/**
 * Gitea names no parent. Comments on the same line are one thread, unless that line held other code by then.
 * So this has to see all of a pull request's comments. Their order stays.
 */
export function inThreads(comments: readonly Comment[]): Comment[] {
  const placeOf = ({ line }: Comment): string | undefined =>
    line?.hasOwnEvent === false
      ? JSON.stringify([line.path, line.side, line.number, line.hunk.trimEnd().split('\n').at(-1)])
      : undefined;
  const roots = new Map(comments.toSorted((a, b) => b.id - a.id).map((comment) => [placeOf(comment), comment.id]));
  return comments.map((comment) => {
    const place = placeOf(comment);
    const rootId = place === undefined ? undefined : roots.get(place);
    return comment.line && rootId !== undefined ? { ...comment, line: { ...comment.line, rootId } } : comment;
  });
}
