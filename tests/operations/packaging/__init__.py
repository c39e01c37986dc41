"""Tests of the built package and of its import layers."""
