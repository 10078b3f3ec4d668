time:
  # Any other region, such as en-GB, puts the day first.
  month_first: [en, en-US, en-CA, en-PH]
