"""Landlord: an authoritative server for the classic property-trading board game."""
