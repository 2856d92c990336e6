import type { Project } from './project.ts';
import type { StatedTests } from './python-test-needs.ts';

const TEST_SESSION = /^def (?:tests?|unit|unit_?tests?|pytest|run_tests)\(.*(?:\n(?![\w@]).*)*/m;
const LITERAL = /^(?:"([^"\\]*)"|'([^'\\]*)')$/;

/** The literal arguments in nox's test session. The file is a program, and is only read. */
export async function noxTests(project: Project): Promise<StatedTests> {
  const source = (await project.text('noxfile.py')).replace(/\r|(^|\s)#.*/gm, '');
  const session = TEST_SESSION.exec(source)?.[0] ?? '';
  const installed = calls(session, 'install').flat();
  const after = (option: string) => installed.filter((_, index) => installed[index - 1] === option);
  const requirements = installed.filter((_, index) => !/^-(?!e$|U$|-upgrade$)/.test(installed[index - 1] ?? ''));
  return {
    requirements: [...requirements, ...after('-r').map((path) => `-r ${path}`)],
    extras: [],
    groups: after('--group'),
    commands: session.includes('.chdir(') ? [] : calls(session, 'run'),
  };
}

/** The positional arguments of each call. One that is computed becomes `?`, which no plain pattern lets through. */
function calls(session: string, method: string): string[][] {
  const pattern = new RegExp(`\\.${method}\\(((?:"[^"\\n]*"|'[^'\\n]*'|[^()"']){0,2000})\\)`, 'g');
  return [...session.matchAll(pattern)].map(([, list = '']) =>
    (list.match(/(?:"[^"]*"|'[^']*'|\{[^{}]*\}|[^,"'])+/g) ?? [])
      .map((argument) => argument.trim())
      .filter((argument) => argument !== '' && !/^(\*\w+\.posargs$|\w+=)/.test(argument))
      .map((argument) => {
        const literal = LITERAL.exec(argument);
        return literal?.[1] ?? literal?.[2] ?? '?';
      }),
  );
}
