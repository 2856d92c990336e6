const DOWNLOADS = [
  /(^|[\s/])(tox|nox|hatch|uvx|pipx run|(pnpm|yarn) dlx|uv tool run)(\s|$)/m,
  /\buv run\b.*\s--(with|isolated|script|resolution|upgrade)/,
  /\bgo run\s.*\S@\S/,
  /\bcargo \+\S/,
  /\bmvnw?\s(.*\s)?(verify|install|package|site|clean|[a-z][\w.-]*:[\w-]+|-P\S*|--activate-profiles)(\s|$)/m,
  // With no goal, Maven runs the default of the project, which is mostly a whole release check.
  /\bmvnw?( +-\S+)* *$/m,
  /\bgradlew?\s(.*\s)?(build|check)(\s|$)/m,
];
/** A runner has these only from an action or an install step. */
const EXTRA_PROGRAM =
  /(?:^|[\s;&(])(?:(?:npx|bunx)(?: +-\S+)* +(\S+)|cargo (nextest|llvm-cov|tarpaulin|hack)\b|(gotestsum|ginkgo|richgo)\b)|^(just|task) /gm;

/**
 * Whether a test command needs something that setup does not fetch, and so cannot pass offline.
 * `installed` names the packages and programs that are known to be there, such as package.json's dependencies.
 */
export function wouldDownload(script: string, installed: readonly string[] = []): boolean {
  const text = script.replaceAll('\\\n', ' ');
  if (DOWNLOADS.some((pattern) => pattern.test(text))) return true;
  return [...text.matchAll(EXTRA_PROGRAM)].some(([, ...groups]) => {
    const program = groups.find(Boolean) ?? '';
    const name = program === 'tsc' ? 'typescript' : program;
    return !installed.some((each) => each === name || each.endsWith(`/${name}`) || each === `${name}-cli`);
  });
}
