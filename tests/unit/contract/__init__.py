"""The contract, the code that is generated from it, and the generator."""
