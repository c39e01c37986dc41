"""What to send and what a reply means. Nothing here does I/O, sleeps or reads a clock."""
