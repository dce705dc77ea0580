# A house rule: volleys only at short range, but deadlier. Try it with --rules or simulate --compare.
readings:
  volley-range: short
numbers:
  volley_bonus: 2
