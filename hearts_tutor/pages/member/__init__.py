"""A learner’s place in the class, on their home page."""
