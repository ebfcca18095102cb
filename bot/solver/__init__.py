"""Exact expected-score play, computer opponents and reviews, derived from the engine alone."""
