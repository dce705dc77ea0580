"""One module for each action, named after its keyword, with its definition in ACTION."""
