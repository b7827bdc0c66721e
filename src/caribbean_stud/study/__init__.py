"""The coach, the drills and the other answers about the game. None knows who is asking."""
