"""What all services share: settings, logs, the bus, the database, and the life of a process."""
