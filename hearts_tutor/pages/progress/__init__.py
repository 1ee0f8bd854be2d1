"""Where the learner stands, what to work on, and the progress file."""
