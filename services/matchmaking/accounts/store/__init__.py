"""The accounts' SQL, in a file for each table."""
