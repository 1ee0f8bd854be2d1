"""What the learner sees and touches: widgets, with their JS and CSS. No rules live here."""
