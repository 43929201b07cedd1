"""What spares a run the work of earlier ones."""

from tdgen.cache.store import Cache, digest

__all__ = ["Cache", "digest"]
