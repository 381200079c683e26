"""A Discord tutor for Bayes' rule."""
