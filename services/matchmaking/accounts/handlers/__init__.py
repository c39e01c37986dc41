"""The accounts' handlers, in a file for each subject."""
