"""Players that use only what a person could see and do."""
