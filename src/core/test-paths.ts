const TEST_FOLDER =
  /(^|\/)(tests?|__tests__|specs?|testdata|_*fixtures_*|__snapshots__|__mocks__|test[-_]?(data|utils?|helpers))\//;
const TEST_NAME = /(^|\/)(test[_-][^/]*|tests?\.[^/]*)$|[._-](test|spec)s?(-d)?\.[^/]+$|(Test|Tests|IT)\.(java|kt|cs)$/;
const SUPPORT_NAME = /(^|\/)conftest\.py$|\.snap$/;
const NEVER_A_TEST = /^\.[^/]+\/|^docs?\/|^[^/]+\.(md|rst|txt)$|(^|\/)[^/]*requirements[^/]*$/;

/** Whether a test runner would take a file of this name for tests. */
export function hasTestName(path: string): boolean {
  return TEST_NAME.test(path);
}

/** Tests, and the helpers and data that only they use. */
export function isTestPath(path: string): boolean {
  return (TEST_FOLDER.test(path) || hasTestName(path) || SUPPORT_NAME.test(path)) && !NEVER_A_TEST.test(path);
}
