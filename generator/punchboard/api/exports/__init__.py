"""The files of each kind of export."""
