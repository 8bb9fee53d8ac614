"""Run folders: manifests, content keys, atomic writes and locks."""
