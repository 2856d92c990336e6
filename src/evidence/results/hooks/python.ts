import { source } from './source.ts';

/** Python imports this at start-up. It waits for a test runner to be imported, and hands over to the user's own. */
export const PYTHON_SITECUSTOMIZE = source`
import os
import sys

FOLDER = os.path.dirname(os.path.abspath(__file__))
HOOKS = {
    "_pytest.config": ("vibe_pytest", "watch"),
    "unittest": ("vibe_unittest", "watch"),
    "django.test.runner": ("vibe_unittest", "watch_django"),
    "subprocess": ("vibe_shared", "watch_subprocess"),
}


def load(name):
    if name not in sys.modules:
        from importlib.util import module_from_spec, spec_from_file_location

        spec = spec_from_file_location(name, os.path.join(FOLDER, name + ".py"))
        sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


class VibeFinder(object):
    def find_spec(self, name, path=None, target=None):
        if name not in HOOKS:
            return None
        others = [finder for finder in sys.meta_path if finder is not self and hasattr(finder, "find_spec")]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        # Only a loader that serves this one module may be changed.
        if spec is not None and type(spec.loader).__name__ == "SourceFileLoader":
            spec.loader.exec_module = lambda module: self.run(name, spec.loader, module)
        return spec

    def run(self, name, loader, module):
        del loader.exec_module
        loader.exec_module(module)
        try:
            hook, function = HOOKS.pop(name)
            load("vibe_shared")
            getattr(load(hook), function)(module)
        except Exception:
            pass  # A version that we do not know runs as it would without the hook.


sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != FOLDER]
if sys.version_info >= (3, 6):
    sys.meta_path.insert(0, VibeFinder())
    this = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize
    except ImportError as error:
        if error.name != "sitecustomize":
            raise
    finally:
        sys.modules.setdefault("sitecustomize", this)
`;

/** What the hooks of the Python runners share. `readers/records.ts` reads what `Report` writes. */
export const PYTHON_SHARED = source`
import os
import sys
from functools import wraps
from os import getpid, write
from time import time

FOLDER = os.path.dirname(os.path.abspath(__file__))
HOOKS = os.path.dirname(FOLDER)
runner = None


def lines(name):
    with open(os.path.join(HOOKS, name), encoding="utf-8", errors="surrogateescape") as file:
        return [line for line in file.read().split("\n") if line]


root = lines("out/root")[0]
only = {os.path.join(root, file) for file in lines("only")} if os.path.exists(HOOKS + "/only") else None


def is_wanted(file):
    return only is None or (file is not None and (str(file) in only or os.path.realpath(str(file)) in only))


def restore_environment():
    """Tests then see the user's own variables, and a runner that a test starts is not recorded."""

    def put(name, value):
        if value:
            os.environ[name] = value
        elif os.environ.get(name):
            del os.environ[name]

    for name in ("PATH", "PYTHONPATH"):
        put(name, ":".join(part for part in os.environ.get(name, "").split(":") if "/.vibe-test-hooks/" not in part))
    preload = '--require "%s/node_modules/hooks/preload.cjs"' % os.path.realpath(HOOKS)
    for name, word in (("NODE_OPTIONS", preload), ("GRADLE_OPTS", "-Dorg.gradle.configuration-cache=false")):
        put(name, os.environ.get(name, "").replace(word + " ", "").replace(" " + word, "").replace(word, ""))
    os.environ.pop("VIBE_TEST_HOOKS", None)
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "VibeFinder"]


def watch_subprocess(subprocess):
    """tox and nox choose the variables of what they start."""
    original = subprocess.Popen.__init__

    @wraps(original)
    def init(self, *args, **kwargs):
        env = kwargs.get("env")
        if env and runner is None and "VIBE_TEST_HOOKS" in os.environ:
            paths = env.get("PYTHONPATH", "")
            if isinstance(paths, str) and FOLDER not in paths and "PATH" in env:
                kwargs["env"] = {**env, "PYTHONPATH": FOLDER + ":" + paths if paths else FOLDER}
        original(self, *args, **kwargs)

    subprocess.Popen.__init__ = init


class Report:
    def __init__(self, name):
        from json import dumps

        self.dumps = dumps
        restore_environment()
        self.pid = getpid()
        self.lost = False
        path = "%s/out/%d-%d.jsonl" % (HOOKS, time() * 1e6, self.pid)
        self.descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o644)
        self.write(type="start", runner=name, folder=os.getcwd())

    def write(self, **record):
        if getpid() != self.pid:
            return
        try:
            write(self.descriptor, (self.dumps({k: v for k, v in record.items() if v is not None}) + "\n").encode())
        except OSError:
            self.lost = True

    def test(self, message=None, **test):
        self.write(type="test", message=message and message[:8000], **test)

    def problem(self, text):
        self.write(type="problem", text=text)

    def end(self, failed):
        if not self.lost:
            self.write(type="end", failed=bool(failed))
`;
