"""The pool's former names, until every module has moved to the new ones."""

from birdsaway.analysis.pool import Cancelled
from birdsaway.analysis.pool import open_pool as hired
from birdsaway.analysis.pool import pool_size as how_many

__all__ = ["Cancelled", "hired", "how_many"]
