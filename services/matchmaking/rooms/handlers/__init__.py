"""The rooms' handlers, in a file for each subject."""
