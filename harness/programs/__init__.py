"""Starting the user's programs, and ending them."""
