"""The `course` command: toolchain, checks, build and preview. It knows no statistics."""

__version__ = "0.2.0"
