import { source } from './source.ts';

/** Listens to the result object of the outermost suite, whichever runner made it. Django replays its workers into it. */
export const UNITTEST_HOOK = source`
import atexit
import functools
import os
import re
import sys
import traceback

import vibe_shared as shared

# unittest leaves the frames of modules with this name out of tracebacks.
__unittest = True
report = None
running = False
finished = False


def watch(unittest):
    begin_with(unittest.TestProgram)
    record_runs(unittest.TestSuite)


def watch_django(runner):
    begin_with(runner.DiscoverRunner)
    record_runs(runner.ParallelTestSuite)


def begin():
    global report
    if shared.runner is None:
        shared.runner = "unittest"
        report = shared.Report("unittest")
        atexit.register(lambda: finished and report.end(False))


def begin_with(kind):
    original = kind.__init__

    @functools.wraps(original)
    def init(self, *args, **kwargs):
        begin()
        original(self, *args, **kwargs)

    kind.__init__ = init


def record_runs(kind):
    original = kind.run

    @functools.wraps(original)
    def run(suite, result, *args, **kwargs):
        global running, finished
        begin()
        if running or report is None:
            return original(suite, result, *args, **kwargs)
        running, finished = True, False
        if shared.only is not None:
            narrow(suite)
        suite.failfast = result.failfast = False
        stop_listening = listen(result, by_owner(suite, {}))
        try:
            returned = original(suite, result, *args, **kwargs)
        finally:
            running = False
            stop_listening()
        if getattr(result, "shouldStop", False):
            report.problem("It stopped before all tests had run.")
        finished = True
        return returned

    kind.run = run


def narrow(suite):
    """Drops the tests of other files, and says whether any test is left."""
    for name in ("subsuites", "_tests"):
        if hasattr(suite, name):
            setattr(suite, name, [test for test in getattr(suite, name) if narrow(test)])
            return bool(getattr(suite, name))
    return shared.is_wanted(describe(suite)[0])


def by_owner(test, found):
    """The file and name of each test, under the names of its class and its module."""
    children = getattr(test, "subsuites", getattr(test, "_tests", None))
    if isinstance(children, list):
        for child in children:
            by_owner(child, found)
    elif hasattr(test, "_testMethodName"):
        kind, key = type(test), describe(test)
        for owner in (kind.__module__, kind.__module__ + "." + kind.__qualname__):
            found.setdefault(owner, []).append(key)
    return found


def file_of(module):
    """A module that failed to import is not in sys.modules."""
    file = getattr(sys.modules.get(module), "__file__", None)
    if file:
        return os.path.abspath(file)
    paths = (os.path.join(folder, *module.split(".")) + end for folder in sys.path for end in (".py", "/__init__.py"))
    return next((os.path.abspath(path) for path in paths if os.path.isfile(path)), None)


def describe(test):
    kind = type(test)
    if kind.__module__ == "unittest.loader":
        file = file_of(test._testMethodName)
        return file, "(file)" if file else test._testMethodName
    if hasattr(test, "_dt_test"):
        return test._dt_test.filename and os.path.abspath(test._dt_test.filename), test.id()
    fixture = kind.__name__ == "_ErrorHolder" and re.match(r"(\w+) \((.+)\)$", test.id())
    if fixture:
        method, owner = fixture.groups()
        module, _, name = (owner, "", "") if method.endswith("Module") else owner.rpartition(".")
        return file_of(module), (name + "." + method).lstrip(".")
    name, prefix = test.id(), kind.__module__ + "."
    return file_of(kind.__module__), name[len(prefix) :] if name.startswith(prefix) else name


def listen(result, owned):
    pending = {}

    def flush(*_):
        for (file, name), outcome in pending.items():
            report.test(file=file, name=name, **outcome)
        pending.clear()

    def add(test, **outcome):
        # The tests that a fixture kept from running take its result, so that they have one in every run.
        fixture = type(test).__name__ == "_ErrorHolder" and re.match(r"setUp\w+ \((.+)\)$", test.id())
        for key in (fixture and owned.get(fixture.group(1))) or [describe(test)]:
            if pending.get(key, {}).get("status") != "failed":
                pending[key] = outcome

    def failed(test, error):
        if error is None:
            return
        asserted = issubclass(error[0], AssertionError)
        failure = "load" if type(test).__module__ == "unittest.loader" else "assertion" if asserted else "error"
        add(test, status="failed", failure=failure, message="".join(traceback.format_exception_only(*error[:2])))

    listeners = {
        "addSuccess": lambda test: add(test, status="passed"),
        "addSkip": lambda test, reason: add(test.test_case if type(test).__name__ == "_SubTest" else test, status="skipped"),
        "addExpectedFailure": lambda test, error: add(test, status="skipped"),
        "addUnexpectedSuccess": lambda test: add(test, status="failed", failure="assertion", message="Unexpected success"),
        "addFailure": failed,
        "addError": failed,
        "addSubTest": lambda test, subtest, error: failed(test, error),
        "stopTest": flush,
    }

    def wrap(original, listener):
        def method(*args, **kwargs):
            try:
                listener(*args, *kwargs.values())
            except Exception as error:
                report.problem("A result could not be recorded: %r" % error)
            return original(*args, **kwargs)

        return method

    originals = {name: getattr(result, name) for name in listeners if hasattr(result, name)}
    for name, original in originals.items():
        setattr(result, name, wrap(original, listeners[name]))

    def stop():
        flush()
        for name, original in originals.items():
            setattr(result, name, original)

    return stop
`;
