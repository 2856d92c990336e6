from .defaults import DEFAULTS
from .merge import merge


def load(overrides):
    """A tenant's settings: the defaults, with the overrides on top."""
    return merge(DEFAULTS, overrides)
