"""Find a person in the footage of a camera network. Each command of `camreid` is one of these calls."""

import lazy_loader

# The names are listed in `__init__.pyi`, and loaded on first use, so that a command pays only for what it needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
