numbers:
  morale_pass: 7
