"""Checking a move that an earlier release decided, without that release's rulings.

Today's rules still play the move. The log may differ from them only on a subject that a revision has corrected, and
there each payment must have the amount that the log itself has set: in an offer, a debt or a bid.
"""
