"""The `judge` command. It holds no logic."""
