"""Files to model, keeping each value's file and line."""
