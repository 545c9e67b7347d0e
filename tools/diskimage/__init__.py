"""The disk image that tools/image writes (docs/install.md)."""
