"""What becomes of a book's rules from one edition to another. Standard library only."""
