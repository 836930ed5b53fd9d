"""The `setup` section of a manifest, and the setup files that are read against it."""
