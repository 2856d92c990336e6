import { extended, type FoundTest } from '../report.ts';
import { type Allowance, ReportError } from '../sandbox-files.ts';

export interface JunitCase {
  /** The names of the suites around it, outermost first. */
  readonly suites: readonly string[];
  readonly className: string;
  readonly name: string;
  readonly file?: string;
  status: FoundTest['status'];
  failure?: FoundTest['failure'];
  /** Why it failed, or was skipped. */
  message: string;
  output: string;
  retried?: boolean;
}

interface Suite {
  readonly names: readonly string[];
  readonly file?: string;
  /** How many failed cases there must be, at least, when the suite closes. */
  readonly failuresExpected: number;
}

type Attributes = Readonly<Record<string, string | undefined>>;

const DEEPEST = 100;
/** Runners copy colour codes into their reports, and XML allows no such character. */
const FORBIDDEN = /(?:\x1b|&#(?:27|x1[bB]);)(?:\[[\d;]{0,40}m)?|[\0-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0?[0-8]|0?[0-8]);/g;
const ASSERTION = /assert|expect|comparison/i;

/** Reads JUnit XML as a stream. The parser expands no entity that a document defines, and refuses one that is cut. */
export async function parseJunit(
  text: string,
  allowance: Allowance,
): Promise<{ cases: JunitCase[]; problem?: string }> {
  const { SaxesParser } = await import('saxes');
  const parser = new SaxesParser();
  const document = new JunitDocument(allowance);
  parser.on('opentag', ({ name, attributes }) => document.open(name, attributes));
  parser.on('closetag', ({ name }) => document.close(name));
  parser.on('text', (content) => document.text(content));
  parser.on('cdata', (content) => document.text(content));
  try {
    parser.write(text.replace(FORBIDDEN, '').trimStart()).close();
    return { cases: document.cases, problem: document.problem };
  } catch (error) {
    if (error instanceof ReportError) throw error;
    return { cases: document.cases, problem: 'is cut, or is not JUnit XML' };
  }
}

class JunitDocument {
  readonly cases: JunitCase[] = [];
  problem?: string;
  private readonly allowance: Allowance;
  private readonly elements: string[] = [];
  private readonly suites: Suite[] = [];
  private current?: JunitCase;
  private detail = '';
  private failures = 0;

  constructor(allowance: Allowance) {
    this.allowance = allowance;
  }

  open(element: string, attributes: Attributes): void {
    const parent = this.elements.at(-1);
    const isSuite = element === 'testsuite' || element === 'testsuites';
    if (this.elements.push(element) > DEEPEST || (!parent && !isSuite)) throw new SyntaxError(element);
    if (isSuite) this.openSuite(element, attributes);
    else if (element === 'testcase') this.current = this.newCase(attributes);
    else if (this.current && parent === 'testcase') this.mark(this.current, element, attributes);
    else if (parent?.startsWith('testsuite') && (element === 'failure' || element === 'error')) {
      this.current = this.newCase({ name: '(suite)' });
      this.mark(this.current, element, attributes);
    }
  }

  text(content: string): void {
    const element = this.elements.at(-1);
    if (element === 'failure' || element === 'error') this.detail = extended(this.detail, content);
    else if (element === 'system-out' && this.current?.status === 'failed')
      this.current.output = extended(this.current.output, content);
  }

  close(element: string): void {
    this.elements.pop();
    const { current } = this;
    if (element === 'testsuite' || element === 'testsuites') {
      if (this.failures < (this.suites.pop()?.failuresExpected ?? 0))
        this.problem = 'counts failures that it does not list';
    } else if (current && this.elements.at(-1)?.startsWith('testsuite')) {
      const detail = this.detail.trim();
      current.message = detail.includes(current.message) ? detail : `${current.message}\n${detail}`.trim();
      if (current.status === 'failed') this.failures++;
      this.cases.push(current);
      [this.current, this.detail] = [undefined, ''];
    }
  }

  private openSuite(element: string, { name, file, filepath, failures, errors }: Attributes): void {
    const above = this.suites.at(-1);
    this.suites.push({
      names: [...(above?.names ?? []), ...(element === 'testsuite' && name ? [name.slice(0, 1000)] : [])],
      file: file ?? filepath ?? above?.file,
      failuresExpected: this.failures + (Number(failures) > 0 || Number(errors) > 0 ? 1 : 0),
    });
  }

  private newCase({ name = '', classname = '', file, status }: Attributes): JunitCase {
    this.allowance.takeTest();
    const suite = this.suites.at(-1);
    return {
      suites: suite?.names ?? [],
      className: classname,
      name,
      file: file ?? suite?.file,
      status: /^(disabled|notrun|skipped)$/.test(status ?? '')
        ? 'skipped'
        : status?.startsWith('fail')
          ? 'failed'
          : 'passed',
      message: '',
      output: '',
    };
  }

  private mark(test: JunitCase, element: string, { message = '', type = '' }: Attributes): void {
    if (element === 'flakyFailure' || element === 'flakyError') test.retried = true;
    if (test.failure) return;
    if (element === 'skipped') [test.status, test.message] = ['skipped', message];
    if (element !== 'failure' && element !== 'error') return;
    // Some runners write every exception as a failure, and say in `type` what it was.
    const asserted = element === 'failure' && (ASSERTION.test(type) || !/\w(Error|Exception)$/.test(type));
    [test.status, test.failure, test.message] = ['failed', asserted ? 'assertion' : 'error', message];
  }
}
