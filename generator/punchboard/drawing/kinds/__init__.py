"""Each kind of component, drawn: flat pieces, and those that are cut out and folded."""
