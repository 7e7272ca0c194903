"""One module for each framework, each with a `gated` function. Importing this imports none of them."""
