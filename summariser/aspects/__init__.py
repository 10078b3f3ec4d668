"""What a summary of each kind of story should tell, and which sentences tell it."""
