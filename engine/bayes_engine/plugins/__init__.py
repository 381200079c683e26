"""Kind name -> function."""

from bayes_engine.plugins.registry import (
    Kind,
    PluginError,
    kind_names,
    load_kind,
    plugin_faults,
    working_kinds,
)

__all__ = ["Kind", "PluginError", "kind_names", "load_kind", "plugin_faults", "working_kinds"]
