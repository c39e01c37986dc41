"""The load generator of `landlord bench`. It plays real games through the API, cheaply enough to share cores."""
