"""Players, saved rule sets, and the tables that games start from."""
