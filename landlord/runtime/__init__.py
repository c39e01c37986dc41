"""What all services share: settings, logs, metrics, the RPC bus, the database, and a replica's lifecycle."""
