"""MkDocs loads hooks by path; the code is in the package."""

from judge.site.hook import on_files, on_post_build

__all__ = ["on_files", "on_post_build"]
