"""Train, prune, distil, export and benchmark fast rice leaf disease detectors."""

from ricecompress.isolation import isolate_libraries

__version__ = "0.1.0"

isolate_libraries()
