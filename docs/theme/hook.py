"""MkDocs loads hooks by path; the code is in the package."""

from judge.site.hook import on_files, on_page_markdown, on_post_build, on_post_page

__all__ = ["on_files", "on_page_markdown", "on_post_build", "on_post_page"]
