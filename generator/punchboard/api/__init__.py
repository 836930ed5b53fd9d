"""The public functions, and the order of the stages."""
