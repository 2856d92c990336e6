import { source } from './source.ts';

/** A pytest plugin. It is registered directly: `-p` would break a pytest that cannot import it, and show in its tests. */
export const PYTEST_HOOK = source`
import os

import vibe_shared as shared

is_worker = os.environ.pop("VIBE_TEST_CHILD", None) == "1"
if is_worker:
    shared.restore_environment()


def watch(module):
    get_config = module.get_config

    def with_plugins(*args, **kwargs):
        config = get_config(*args, **kwargs)
        if shared.runner is None:
            shared.runner = "pytest"
            if not is_worker:
                config.pluginmanager.register(Recorder(config), "vibe-recorder")
            config.pluginmanager.register(going_on(), "vibe-going-on")
            if shared.only is not None:
                config.pluginmanager.register(narrowing(), "vibe-narrowing")
        return config

    module.get_config = with_plugins


def going_on():
    import pytest

    class GoingOn:
        @pytest.hookimpl(tryfirst=True)
        def pytest_configure(self, config):
            self.would_stop, config.option.maxfail = config.option.maxfail, 0
            coverage = config.pluginmanager.get_plugin("_cov")
            if coverage and (shared.only is not None or os.environ.get("VIBE_NO_COVERAGE_THRESHOLD")):
                coverage.options.cov_fail_under = 0

        @pytest.hookimpl(optionalhook=True)
        def pytest_xdist_setupnodes(self):
            # The workers read the flags and collect the tests themselves, so they need these plugins too.
            if self.would_stop or shared.only is not None:
                os.environ["PYTHONPATH"] = ":".join(filter(None, [shared.FOLDER, os.environ.get("PYTHONPATH")]))
                os.environ["VIBE_TEST_CHILD"] = "1"

    return GoingOn()


def narrowing():
    import pytest
    from _pytest.reports import CollectReport

    def path_of(node):
        return str(getattr(node, "path", None) or node.fspath)

    class Narrowing:
        @pytest.hookimpl(tryfirst=True)
        def pytest_configure(self, config):
            config.option.continue_on_collection_errors = True

        @pytest.hookimpl(tryfirst=True)
        def pytest_make_collect_report(self, collector):
            path = path_of(collector)
            if not isinstance(collector, pytest.File) or type(collector).__name__ == "Package" or shared.is_wanted(path):
                return None
            # pytest stops if a test that the command names is not found.
            if any(os.path.basename(path) + "::" in str(arg) for arg in collector.config.args):
                return None
            return CollectReport(collector.nodeid, "passed", None, [])

        def pytest_collection_modifyitems(self, items):
            items[:] = [item for item in items if shared.is_wanted(path_of(item))]

        @pytest.hookimpl(tryfirst=True)
        def pytest_sessionfinish(self, session):
            if session.exitstatus == 5:
                session.exitstatus = 0

    return Narrowing()


class Recorder:
    def __init__(self, config):
        self.config = config
        self.report = shared.Report("pytest")
        self.open = {}
        self.not_collected = set()
        self.count = 0
        self.session = None
        config.add_cleanup(self.close)

    def add(self, nodeid, **result):
        file, _, name = nodeid.partition("::")
        root = str(getattr(self.config, "rootpath", None) or self.config.rootdir)
        self.report.test(file=os.path.join(root, file), name=name or "(file)", **result)

    def pytest_collectreport(self, report):
        # Each xdist worker reports the same error.
        if report.passed or report.nodeid in self.not_collected:
            return
        self.not_collected.add(report.nodeid)
        if report.skipped:
            self.add(report.nodeid, status="skipped")
        else:
            self.add(report.nodeid, status="failed", failure="load", message=last_lines(report))

    def pytest_runtest_logreport(self, report):
        result = self.open.setdefault(report.nodeid, {})
        if report.outcome == "rerun":
            self.open[report.nodeid] = {"retried": True}
        elif result.get("status") == "failed":
            pass
        elif report.failed:
            crash = getattr(getattr(report.longrepr, "reprcrash", None), "message", "")
            asserted = crash.startswith(("assert ", "AssertionError", "Failed: ")) and "Timeout" not in crash[:16]
            failure = "assertion" if asserted and report.when == "call" else "error"
            result.update(status="failed", failure=failure, message=crash or last_lines(report))
        elif hasattr(report, "context"):
            pass  # A subtest counts only when it fails.
        elif report.skipped or hasattr(report, "wasxfail"):
            result["status"] = "skipped"
        elif report.when == "call":
            result["status"] = "passed"
        if report.when == "teardown" and "status" in self.open[report.nodeid]:
            self.count += 1
            self.add(report.nodeid, **self.open.pop(report.nodeid))

    def pytest_sessionfinish(self, session):
        self.session = session

    def close(self):
        shared.runner = None
        option, session = self.config.option, self.session
        for nodeid, result in self.open.items():
            if "status" in result:
                self.add(nodeid, **result)
        if any(getattr(option, name, None) for name in ("help", "version", "collectonly")):
            return self.report.end(False)
        if session is None:
            return self.report.problem("It failed before it looked for tests.")
        stopped = session.exitstatus not in (0, 1, 5) or session.shouldfail or session.shouldstop
        if stopped or self.count < session.testscollected:
            self.report.problem("It stopped before all tests had run.")
        coverage = self.config.pluginmanager.get_plugin("_cov")
        total, least = getattr(coverage, "cov_total", None), coverage and coverage.options.cov_fail_under
        if session.exitstatus and total is not None and least and total < least:
            self.report.problem("The coverage is below its threshold.")
        return self.report.end(session.exitstatus)


def last_lines(report):
    return "\n".join(str(report.longrepr).splitlines()[-15:])
`;
