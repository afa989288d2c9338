"""A catalogue's folder: its paths, settings, stored formats, lock and safe writes."""
