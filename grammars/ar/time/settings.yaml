frequent: [TIME_OF]
