"""The tournaments' handlers, in a file for each subject."""
