"""Spider, with one, two or four suits."""
