"""Counts, checks, tables, setups, odds and look-up."""
