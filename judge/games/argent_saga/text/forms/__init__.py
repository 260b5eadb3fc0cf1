"""The grammar's forms, from single words up to whole abilities."""
