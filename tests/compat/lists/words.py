ANSWERS = ['crane', 'slate']
GUESSES = 'aahed aalii'.split()
