"""The cheapest legal route or charge. The limits come from the judge of paths, which then rules on what is found."""
