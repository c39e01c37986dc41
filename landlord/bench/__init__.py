"""`landlord bench`: real games through the public API, from a client cheap enough to share the server's cores."""
