"""Publishing committed events, and following them into projections."""
