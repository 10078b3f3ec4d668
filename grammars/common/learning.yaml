# For `extract learn`.
learning:
  list_joints: [COMMA, LIST_WORD, LIST_JOINT]   # terms on both sides of one are likely to be alike
