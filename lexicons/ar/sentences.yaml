LEADING_ABBREVIATION: [د | أ.د | ص.ب]
ABBREVIATION: [إلخ | ق.م]
