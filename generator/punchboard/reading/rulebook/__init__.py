"""The rulebook section, and its Markdown files."""
