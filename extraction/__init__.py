"""Events, time expressions and names from news."""
