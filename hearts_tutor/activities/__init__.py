"""What a learner does, as plain state machines that need no browser."""
