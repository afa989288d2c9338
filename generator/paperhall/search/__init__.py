"""The search index that site_templates/assets/js/engine/ reads. docs/architecture.md describes its files."""

from paperhall.search.index import build_index

__all__ = ["build_index"]
