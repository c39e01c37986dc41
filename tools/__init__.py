"""Programs for working on Landlord, which are not shipped with it."""
