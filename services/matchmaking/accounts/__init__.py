"""Players: guests, accounts, sessions, API keys, apps, block lists, and the export and deletion of personal data."""
