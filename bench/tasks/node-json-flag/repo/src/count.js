export function count(text) {
  return { lines: text.split('\n').length - 1, words: text.match(/\S+/g)?.length ?? 0 };
}
