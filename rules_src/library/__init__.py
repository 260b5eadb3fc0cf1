"""The user's own rulebooks and card lists: original files untouched, and a manifest that lists them."""

from rules_src.library.manifest import library_folder

__all__ = ["library_folder"]
