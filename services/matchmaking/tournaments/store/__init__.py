"""The tournaments' SQL, in a file for each subject."""
