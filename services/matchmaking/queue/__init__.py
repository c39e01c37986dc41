"""Finding a table among strangers."""
