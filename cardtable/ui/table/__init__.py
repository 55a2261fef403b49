"""The card table: the screen round it, its pace, and one layout for each shape of table."""
